// Turns buffers and counts into images.
import { canvasOf, hex } from "./dom.js";

const OPAQUE = 0xff000000;
const GREY = 0x010101;
const DIFFERENT = 0xffff2bd6;

/** The colours from a count of 1 to the highest. */
const HEAT = [0x2c5fd0, 0x1fa8a0, 0x7fcb3c, 0xf5d327, 0xf58a1f, 0xe5352b, 0xffffff];

export function widen(pixel) {
  const redBlue = ((pixel & 0xf800) << 8) | ((pixel & 0x1f) << 3);
  const green = (pixel & 0x7e0) << 5;
  return redBlue | ((redBlue >> 5) & 0x070007) | green | ((green >> 6) & 0x300);
}

export const narrow = (rgb) => ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x7e0) | ((rgb >> 3) & 0x1f);

const channels = (rgb) => [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255];

/** Returns the largest difference between two 24-bit colours in any channel. */
export const distance = (a, b) => Math.max(...channels(a).map((value, i) => Math.abs(value - channels(b)[i])));

export const fields = (pixel) => [pixel >> 11, (pixel >> 5) & 63, pixel & 31];

export const colorText = (pixel) => `${hex(pixel, 16)} (${fields(pixel).join(", ")})`;

export const auxText = ({ auxName }, value) => `${auxName} ${hex(value, 16)}`;

/** Returns the picture that a scene puts on the screen. */
export const sideOf = (scene) => (scene.other && scene.side === "other" ? scene.other : scene.picture);

/** Depths are stretched over their range, leaving out the two that clears use. */
function depthShader(aux) {
  let [least, most] = [0xffff, 0];
  for (const depth of aux) {
    if (depth > 0 && depth < 0xffff) [least, most] = [Math.min(least, depth), Math.max(most, depth)];
  }
  if (least >= most) [least, most] = [0, 0xffff];
  const shade = (i) => GREY * Math.max(0, Math.min(255, Math.round((255 * (aux[i] - least)) / (most - least))));
  return { shade, legend: `Depth from ${least} (black) to ${most} (white)` };
}

function shader(scene) {
  const { color, aux, rgb } = sideOf(scene);
  const { buffer, auxName, width, height } = scene.picture;
  if (scene.view === "aux") return auxName === "depth" ? depthShader(aux) : { shade: (i) => GREY * (aux[i] & 255), legend: "Alpha from 0 (black) to 255 (white)" };
  return rgb ? { shade: (i) => rgb[i], legend: "The screenshot" } : { shade: (i) => widen(color[i]), legend: `${width} × ${height}, ${buffer} buffer` };
}

/** Returns a colour for each count up to the highest. The scale is logarithmic, so that one hot spot hides nothing. */
function heatScale(most) {
  return Array.from({ length: most + 1 }, (_, number) => {
    const place = number > 1 ? ((HEAT.length - 1) * Math.log(number)) / Math.log(most) : 0;
    const [low, high] = [Math.floor(place), Math.ceil(place)].map((i) => channels(HEAT[Math.min(i, HEAT.length - 1)]));
    return low.reduce((rgb, value, i) => (rgb << 8) | Math.round(value + (high[i] - value) * (place % 1)), 0);
  });
}

/** Returns the scene as a canvas, with a line that explains it. */
export function render(scene) {
  const { picture: { width, height }, counts, difference } = scene;
  const { shade, legend } = shader(scene);
  const dim = (i) => OPAQUE | (GREY * (((shade(i) >> 8) & 255) >> 1));
  const draw = (argbAt, text) => ({ image: canvasOf(width, height, argbAt), legend: text });
  if (scene.other && scene.side === "difference") {
    const differs = new Uint8Array(width * height);
    for (const place of difference.places) differs[place] = 1;
    return draw((i) => (differs[i] ? DIFFERENT : dim(i)), "Pink pixels differ. Shift + drag ignores a region.");
  }
  if (!counts) return draw((i) => OPAQUE | shade(i), legend);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const scale = heatScale(most);
  const range = most > 1 ? `from 1 (blue) to ${most} (white)` : most ? "1 (blue)" : "none";
  return draw((i) => (counts[i] ? OPAQUE | scale[counts[i]] : dim(i)), `${scene.heat === "overdraw" ? "Triangles" : "Depth failures"} at a pixel: ${range}`);
}
