// One figure of every frame, as a chart of the whole trace below the thumbnails.
import { $, bytes, clamp, count } from "./dom.js";
import { goToFrame, slideToFrame, trace } from "./session.js";

const SPELLINGS = {
  triangles: (value) => count(value, "triangle"),
  stateChanges: (value) => count(value, "state change"),
  textureBytes: (value) => `${bytes(value)} of texels`,
  pixels: (value) => count(value, "pixel"),
};
const MAX_BAR_WIDTH = 24;
const canvas = $("chart");
let scene, pointedFrame;

const barWidth = () => Math.min(MAX_BAR_WIDTH, canvas.clientWidth / trace.figures.length);

const frameAt = ({ offsetX }) => clamp(Math.floor(offsetX / barWidth()), 0, trace.figures.length - 1);

export function showChart(next = scene) {
  scene = next;
  if (!scene) return;
  const values = trace.figures.map((figures) => figures[scene.figure]);
  // A frame that loads a level would flatten all the others, so the few highest bars may be cut off.
  const sorted = Float64Array.from(values).sort();
  const most = Math.min(sorted.at(-1), 2 * sorted[Math.floor(0.95 * sorted.length)] || Infinity);
  [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
  const pen = canvas.getContext("2d");
  const pitch = barWidth() * devicePixelRatio;
  const bar = (frame, height) => pen.fillRect(Math.floor(frame * pitch), canvas.height - height, Math.max(1, Math.floor(pitch) - (pitch > 4)), height);
  const { color, borderColor } = getComputedStyle(canvas);
  pen.fillStyle = color;
  values.forEach((value, frame) => value && bar(frame, Math.ceil((canvas.height * value) / most)));
  [pen.fillStyle, pen.globalAlpha] = [borderColor, 0.7];
  bar(scene.frame, canvas.height);

  const frame = pointedFrame ?? scene.frame;
  $("figures").textContent = `${frame}: ${SPELLINGS[scene.figure](values[frame])}`;
  canvas.title = [`Frame ${frame}`, ...Object.entries(SPELLINGS).map(([name, spell]) => spell(trace.figures[frame][name])), `The top of the chart is ${SPELLINGS[scene.figure](most)}.`].join("\n");
}

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  goToFrame(frameAt(event));
};
canvas.onpointermove = (event) => {
  pointedFrame = frameAt(event);
  if (canvas.hasPointerCapture(event.pointerId)) slideToFrame(pointedFrame);
  showChart();
};
canvas.onpointerleave = () => {
  pointedFrame = null;
  showChart();
};
new ResizeObserver(() => showChart()).observe(canvas);
