// Elements are only ever built from nodes and text, so nothing in a trace can become markup.

export const $ = (id) => document.getElementById(id);

/** Makes an element from "tag.class.class", its properties, and children of which the false ones are left out. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const { style = {}, marks = {}, ...others } = properties;
  element.classList.add(...classes, ...Object.keys(marks).filter((mark) => marks[mark]));
  Object.assign(element.style, style);
  Object.assign(element, others);
  element.append(...nodes(children));
  return element;
}

export const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const heading = (text) => h("h2", {}, text);

export const hint = (text) => h("p.muted", {}, text);

export const row = (name, ...cells) => h("tr", {}, h("th", {}, name), cells.map((cell) => h("td", {}, cell)));

export const headerRow = (...names) => h("tr", {}, names.map((name) => h("th", {}, name)));

export const link = (text, onclick) => h("button.link", { onclick }, text);

export const swatch = (rgb) => h("span.swatch", { style: { background: "#" + hex(rgb, 24).slice(2) } });

export function hex(value, bits) {
  return "0x" + BigInt.asUintN(bits, BigInt(value)).toString(16).toUpperCase().padStart(Math.ceil(bits / 4), "0");
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const bytes = (number) => (number < 1024 ? count(number, "byte") : `${Math.round(number / 1024).toLocaleString("en")} KB`);

export const callName = (text) => text.slice(0, text.indexOf("("));

export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** Tells a listener which cell the pointer is over, in an element that shows so many columns and rows. */
export function onHover(element, columns, rows, listener) {
  const cell = (offset, size, cells) => clamp(Math.floor((offset * cells) / size), 0, cells - 1);
  element.onpointermove = ({ offsetX, offsetY }) => listener(cell(offsetX, element.clientWidth, columns), cell(offsetY, element.clientHeight, rows));
}

/** Returns a canvas whose pixels a function gives as 0xAARRGGBB. */
export function canvasOf(width, height, argbAt) {
  const canvas = h("canvas", { width, height });
  if (!width || !height) return canvas;
  const image = new ImageData(width, height);
  const rgba = image.data;
  for (let i = 0; i < width * height; i++) {
    const argb = argbAt(i);
    rgba[4 * i] = (argb >> 16) & 255;
    rgba[4 * i + 1] = (argb >> 8) & 255;
    rgba[4 * i + 2] = argb & 255;
    rgba[4 * i + 3] = argb >>> 24;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
