// The ways in which the page shows a texture.
import { addressOf, download, fromBase64, getBytes } from "./api.js";
import { h, hex, onHover } from "./dom.js";

const PREVIEW_SIZE = 16;
const LARGEST_SHOWN = 160;
const TILE_SIZE = 64;
const MAX_IMAGES = 4000;
let images = new Map();

export const sizeOf = ({ width, height }) => `${width}×${height}`;

export const summaryOf = ({ levels, format }) => `${sizeOf(levels[0])} ${format} at ${hex(levels[0].address, 24)}`;

/** Returns the small copy that a frame's outline holds. */
export function preview(small) {
  const canvas = h("canvas.preview", { width: PREVIEW_SIZE, height: PREVIEW_SIZE, title: `Texture of ${sizeOf(small)}` });
  canvas.getContext("2d").putImageData((small.image ??= new ImageData(fromBase64(small.rgba), PREVIEW_SIZE)), 0, 0);
  return canvas;
}

const placeOf = ({ call }, { id, format }, { level }) => ({ call, texture: id, format, level });

/** Keeps an image for as long as its texels stay the same, so that stepping does not load it again. */
function imageOf(scene, texture, level, use) {
  const key = [use, texture.id, texture.format, texture.checksum, level.level].join();
  if (images.size > MAX_IMAGES) images = new Map();
  if (!images.get(key)?.naturalWidth) images.set(key, h("img.texels", { loading: "lazy", alt: "", src: addressOf("texels", placeOf(scene, texture, level)) }));
  return images.get(key);
}

export function tile(scene, texture) {
  const level = texture.levels.findLast(({ width, height }) => Math.max(width, height) >= TILE_SIZE) ?? texture.levels[0];
  return imageOf(scene, texture, level, "tile");
}

/** Returns all the levels of a texture, with a line that reads out the texel under the pointer. `use` names the place. */
export function textureView(scene, texture, use) {
  const [largest] = texture.levels;
  const readout = h("div.readout", {}, summaryOf(texture));
  const scale = LARGEST_SHOWN / Math.max(largest.width, largest.height);
  const figure = (level) => {
    const { width, height } = level;
    const image = imageOf(scene, texture, level, use);
    const shownWidth = Math.max(width * scale, (12 * width) / Math.max(width, height));
    Object.assign(image.style, { width: `${shownWidth}px`, height: `${(shownWidth * height) / width}px` });
    let texels;
    onHover(image, width, height, async (x, y) => {
      const argb = new Uint32Array(await (texels ??= getBytes("texels", { ...placeOf(scene, texture, level), raw: "on" })));
      readout.textContent = `${sizeOf(level)} at ${hex(level.address, 24)}: texel ${x},${y} is ${hex(argb[y * width + x], 32)}`;
    });
    return h("figure", {}, image, h("figcaption", {}, sizeOf(level)));
  };
  return [h("div.levels", {}, texture.levels.map(figure)), readout];
}

export function saveButton(scene, texture) {
  const [level] = texture.levels;
  const name = `tmu${texture.tmu}-${hex(level.address, 24)}-${level.width}x${level.height}.png`;
  return h("button.save-texture", { onclick: () => download("texels", placeOf(scene, texture, level), name) }, "Save as PNG");
}
