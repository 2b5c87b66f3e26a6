// Each TMU's texture, table and memory, and the fog table.
import { canvasOf, h, heading, hex } from "./dom.js";

const LARGEST_SHOWN = 192;
const PAGE = 1024;
const MAP_ROWS = 32;
const SELECTED = 0xfff08a24;
const EMPTY = 0x28808080;

export function texturesPanel({ textures: { tmus, fog } }) {
  return [tmus.map(unit), heading("Fog table"), fogPlot(fog)];
}

/** Has a line say what is under the pointer in a canvas. */
function explained(canvas, readout, describe) {
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    const x = Math.min(Math.floor((offsetX * canvas.width) / canvas.clientWidth), canvas.width - 1);
    const y = Math.min(Math.floor((offsetY * canvas.height) / canvas.clientHeight), canvas.height - 1);
    readout.textContent = describe(Math.max(0, y * canvas.width + x), x, y);
  };
  return canvas;
}

function wide(width, cells, argbAt, caption, describe) {
  const readout = h("div.readout", {}, caption);
  const canvas = explained(canvasOf(width, cells / width, argbAt), readout, describe);
  canvas.className = "wide";
  return [canvas, readout];
}

function unit({ format, levels, palette, memory }, tmu) {
  const readout = h("div.readout", {}, format);
  const scale = LARGEST_SHOWN / Math.max(levels[0].width, levels[0].height);
  return [
    heading(`TMU ${tmu}: texture`),
    h("div.levels", {}, levels.map(({ width, height, address, argb }) => {
      const canvas = canvasOf(width, height, (i) => argb[i]);
      canvas.style.width = `${Math.max(width * scale, (12 * width) / Math.max(width, height))}px`;
      explained(canvas, readout, (i, x, y) => `${format}: texel ${x},${y} is ARGB ${hex(argb[i], 32)}`);
      return h("figure", {}, canvas, h("figcaption", {}, `${width}×${height}\n${hex(address, 24)}`));
    })),
    readout,
    palette.length > 0 && [
      heading(`TMU ${tmu}: ${format.includes("YIQ") ? "NCC table" : "palette"}`),
      wide(32, palette.length, (i) => palette[i] | 0xff000000, "256 entries", (i) => `entry ${i} is RGB ${hex(palette[i], 24)}`),
    ],
    heading(`TMU ${tmu}: memory`),
    memoryMap(memory, levels),
  ];
}

function memoryMap(pages, levels) {
  const selected = new Set();
  for (const { address, bytes } of levels) {
    for (let page = Math.floor(address / PAGE); page * PAGE < address + bytes; page++) selected.add(page % pages.length);
  }
  const shade = (page) => (selected.has(page) ? SELECTED : pages[page] < 0 ? EMPTY : 0xff2050b0 + 0x010100 * (pages[page] >> 1));
  const used = pages.filter((mean) => mean >= 0).length;
  const describe = (page) => `${hex(page * PAGE, 24)}: ${selected.has(page) ? "this texture" : pages[page] < 0 ? "all zero" : "other data"}`;
  return wide(pages.length / MAP_ROWS, pages.length, shade, `${used} of ${pages.length} KB hold data; orange is this texture`, describe);
}

function fogPlot(densities) {
  const w = (entry) => 2 ** (3 + (entry >> 2)) / (8 - (entry & 3));
  const readout = h("div.readout", {}, "Density from 0 to 255, by W");
  const bar = (density, entry) => h(
    "div",
    { onpointerenter: () => (readout.textContent = `entry ${entry}, W ${w(entry).toFixed(1)}: density ${density}`) },
    h("i", { style: { height: `${density / 2.55}%` } }),
  );
  return [h("div.plot", {}, densities.map(bar)), h("div.axis", {}, [0, 16, 32, 48, 64].map((entry) => h("span", {}, w(entry)))), readout];
}
