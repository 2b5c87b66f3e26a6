// The picture, with its zoom and what the pointer does on it.
import { ignore } from "./compare.js";
import { $, clamp, hex } from "./dom.js";
import { drawOverlays } from "./overlays.js";
import { auxText, colorText, render } from "./pixels.js";
import { jump, remember, state } from "./session.js";

const MIN_ZOOM = 0.125;
const MAX_ZOOM = 128;
const DRAG_PIXELS = 4;
const MARGIN = 4;

const canvas = $("picture");
let scene, image, press, pointer;

/** Returns the scale, and the ways between the picture's coordinates and the canvas's. */
function currentView() {
  const { clientWidth: width, clientHeight: height } = canvas;
  const room = Math.min((width - MARGIN) / image.width, (height - MARGIN) / image.height);
  // A scale above 1 that is not whole would make patterns of the dither.
  const [scale, middleX, middleY] = state.zoom ?? [room >= 1 ? Math.floor(room) : room, image.width / 2, image.height / 2];
  const zoom = clamp(scale, MIN_ZOOM, MAX_ZOOM);
  const [left, top] = [Math.round(width / 2 - middleX * zoom), Math.round(height / 2 - middleY * zoom)];
  return { zoom, width, height, middleX, middleY, toCanvas: (x, y) => [left + x * zoom, top + y * zoom], toPicture: (x, y) => [(x - left) / zoom, (y - top) / zoom] };
}

function moveView(zoom) {
  remember({ zoom: zoom?.map((value) => Number(value.toFixed(3))) ?? null });
  draw();
}

export const fit = () => moveView(null);

/** Zooms about a point of the picture: by default the chosen pixel, or else the middle. */
export function zoomBy(factor, point = scene.pixel?.map((value) => value + 0.5)) {
  const { zoom, middleX, middleY } = currentView();
  const [x, y] = point ?? [middleX, middleY];
  const next = clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM);
  moveView([next, x + ((middleX - x) * zoom) / next, y + ((middleY - y) * zoom) / next]);
}

export function showPicture(next) {
  const pixelHasMoved = scene && String(next.pixel) !== String(scene.pixel);
  if (!scene || ["picture", "other", "difference", "counts", "view", "side"].some((part) => next[part] !== scene[part])) {
    const rendered = render(next);
    image = rendered.image;
    $("legend").textContent = $("legend").title = rendered.legend;
  }
  scene = next;
  if (pixelHasMoved && scene.pixel) reveal(scene.pixel[0] + 0.5, scene.pixel[1] + 0.5);
  draw();
  readOut();
}

function reveal(x, y) {
  const { zoom, width, height, toCanvas } = currentView();
  const [left, top] = toCanvas(x, y);
  if (state.zoom && (left < 0 || top < 0 || left > width || top > height)) moveView([zoom, x, y]);
}

const cellAt = (point) => currentView().toPicture(...point).map(Math.floor);

function pixelAt(point) {
  const [x, y] = image ? cellAt(point) : [];
  return x >= 0 && y >= 0 && x < image.width && y < image.height ? [x, y] : null;
}

/** Returns as [x, y, width, height] the pixels that a drag with Shift has marked. */
function draggedRegion() {
  const [from, to] = [press.point, pointer].map((point) => cellAt(point).map((value, axis) => clamp(value, 0, (axis ? image.height : image.width) - 1)));
  return [...from.map((value, axis) => Math.min(value, to[axis])), ...from.map((value, axis) => Math.abs(value - to[axis]) + 1)];
}

function draw() {
  if (!image) return;
  const view = currentView();
  [canvas.width, canvas.height] = [view.width * devicePixelRatio, view.height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.imageSmoothingEnabled = view.zoom < 1;
  pen.drawImage(image, ...view.toCanvas(0, 0), image.width * view.zoom, image.height * view.zoom);
  drawOverlays(pen, view, scene, press?.marksRegion && press.isDrag && draggedRegion());
  $("zoom").textContent = `${Math.round(100 * view.zoom)}%`;
}

function readOut() {
  const pixel = pointer && pixelAt(pointer);
  const i = pixel && pixel[1] * image.width + pixel[0];
  const { picture, other, counts, view } = scene ?? {};
  const parts = pixel && [
    pixel.join(","),
    colorText(picture.color[i]),
    (!other || view === "aux") && auxText(picture, picture.aux[i]),
    other && `other ${view === "color" ? colorText(other.color[i]) : hex(other.aux[i], 16)}`,
    counts && `count ${counts[i]}`,
  ];
  $("hover").textContent = (parts ?? []).filter(Boolean).join("  ");
}

canvas.onpointerdown = (event) => {
  if (event.button !== 0 || !image) return;
  pointer = [event.offsetX, event.offsetY];
  press = { point: pointer, view: currentView(), isDrag: false, marksRegion: event.shiftKey && scene.compare };
  canvas.setPointerCapture(event.pointerId);
};
canvas.onpointermove = (event) => {
  pointer = [event.offsetX, event.offsetY];
  const [dx, dy] = pointer.map((value, axis) => value - press?.point[axis]);
  if (press && (press.isDrag ||= Math.hypot(dx, dy) > DRAG_PIXELS)) {
    const { zoom, middleX, middleY } = press.view;
    if (press.marksRegion) draw();
    else moveView([zoom, middleX - dx / zoom, middleY - dy / zoom]);
  }
  readOut();
};
canvas.onpointerup = () => {
  const pixel = press && !press.isDrag && pixelAt(press.point);
  if (pixel) jump({ pixel, tab: "pixel", playing: false });
  else if (press?.marksRegion && press.isDrag) ignore(draggedRegion().join(","));
  press = null;
};
canvas.onpointerleave = () => {
  pointer = null;
  readOut();
};
canvas.onwheel = (event) => {
  event.preventDefault();
  if (image) zoomBy(2 ** clamp(-event.deltaY / 200, -1, 1), currentView().toPicture(event.offsetX, event.offsetY));
};
$("zoom").onclick = fit;
$("zoom-in").onclick = () => zoomBy(2);
$("zoom-out").onclick = () => zoomBy(0.5);
new ResizeObserver(draw).observe(canvas);
