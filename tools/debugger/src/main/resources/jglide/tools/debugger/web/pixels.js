// Turns buffers and counts into images.
import { canvasOf, hex } from "./dom.js";

const OPAQUE = 0xff000000;
const GREY = 0x010101;
const DIFFERENT = 0xffff2bd6;

/** By count, from 1; the last serves for all higher ones. */
const HEAT = [0x2c5fd0, 0x1fa8a0, 0x7fcb3c, 0xf5d327, 0xf58a1f, 0xe5352b, 0xffffff];

export function widen(pixel) {
  const redBlue = ((pixel & 0xf800) << 8) | ((pixel & 0x1f) << 3);
  const green = (pixel & 0x7e0) << 5;
  return redBlue | ((redBlue >> 5) & 0x070007) | green | ((green >> 6) & 0x300);
}

export const fields = (pixel) => [pixel >> 11, (pixel >> 5) & 63, pixel & 31];

export const colorText = (pixel) => `${hex(pixel, 16)} (${fields(pixel).join(", ")})`;

/** Returns the picture that a scene puts on the screen. */
export const sideOf = (scene) => (scene.comparison && scene.side === "other" ? scene.other : scene.picture);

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
  const { color, aux } = sideOf(scene);
  const { buffer, holdsAlpha, width, height } = scene.picture;
  if (scene.view === "depth") return depthShader(aux);
  if (scene.view === "alpha") return { shade: (i) => GREY * (aux[i] & 255), legend: holdsAlpha ? "Alpha buffer" : "No alpha buffer is in use: this is the low byte of depth" };
  return { shade: (i) => widen(color[i]), legend: `${width} × ${height}, ${buffer} buffer` };
}

/** Returns the scene as a canvas, with a line that explains it. */
export function render(scene) {
  const { width, height } = scene.picture;
  const { shade, legend } = shader(scene);
  const dim = (i) => OPAQUE | (GREY * (((shade(i) >> 8) & 255) >> 2));
  const draw = (argbAt, text) => ({ image: canvasOf(width, height, argbAt), legend: text });
  if (scene.comparison && scene.side === "difference") return draw((i) => (scene.comparison[i] ? DIFFERENT : dim(i)), "Pink pixels differ");
  if (!scene.counts) return draw((i) => OPAQUE | shade(i), legend);
  const heat = (i) => (scene.counts[i] ? OPAQUE | HEAT[Math.min(scene.counts[i], HEAT.length) - 1] : dim(i));
  return draw(heat, `${scene.heat === "overdraw" ? "Triangles" : "Depth failures"} so far: blue 1, teal 2, green 3, yellow 4, orange 5, red 6, white more`);
}
