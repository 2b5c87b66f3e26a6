// The picture, with zoom, pan and what is drawn over it.
import { $, clamp, hex } from "./dom.js";
import { colorText, fields, render, sideOf } from "./pixels.js";
import { set } from "./session.js";

const MIN_ZOOM = 0.125;
const MAX_ZOOM = 128;
const GRID_ZOOM = 12;
const VALUES_ZOOM = 48;
const DRAG_PIXELS = 4;
const MARGIN = 12;

const canvas = $("picture");
const pen = canvas.getContext("2d");

/** The scale, and where on the canvas the picture's corner is. It follows the canvas's size until it is moved. */
const view = { zoom: 1, x: 0, y: 0, isFitted: true };
let scene, image, press, pointer;

export function showPicture(next) {
  const pixelHasMoved = String(next.pixel) !== String(scene?.pixel);
  const rendered = render(next);
  [scene, image] = [next, rendered.image];
  $("legend").textContent = $("legend").title = rendered.legend;
  if (pixelHasMoved && scene.pixel && !view.isFitted) reveal(...scene.pixel);
  draw();
  readOut();
}

export function fit() {
  view.isFitted = true;
  draw();
}

/** Zooms about a point of the canvas: by default the chosen pixel, or else the middle. */
export function zoomBy(factor, [x, y] = scene.pixel ? toCanvas(scene.pixel[0] + 0.5, scene.pixel[1] + 0.5) : [canvas.clientWidth / 2, canvas.clientHeight / 2]) {
  const zoom = clamp(view.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  const growth = zoom / view.zoom;
  Object.assign(view, { zoom, x: x - (x - view.x) * growth, y: y - (y - view.y) * growth, isFitted: false });
  draw();
}

const toCanvas = (x, y) => [view.x + x * view.zoom, view.y + y * view.zoom];

const toPicture = (x, y) => [Math.floor((x - view.x) / view.zoom), Math.floor((y - view.y) / view.zoom)];

function pixelAt(point) {
  const [x, y] = toPicture(...point);
  return image && x >= 0 && y >= 0 && x < image.width && y < image.height ? [x, y] : null;
}

function reveal(x, y) {
  const [left, top] = toCanvas(x + 0.5, y + 0.5);
  if (left < 0 || top < 0 || left > canvas.clientWidth || top > canvas.clientHeight) {
    view.x += canvas.clientWidth / 2 - left;
    view.y += canvas.clientHeight / 2 - top;
  }
}

function draw() {
  if (!image) return;
  const { clientWidth: width, clientHeight: height } = canvas;
  if (view.isFitted) {
    const room = Math.max(MIN_ZOOM, Math.min((width - MARGIN) / image.width, (height - MARGIN) / image.height));
    // Any other scale would make patterns of the dither.
    view.zoom = room >= 1 ? Math.floor(room) : room;
    view.x = Math.round((width - image.width * view.zoom) / 2);
    view.y = Math.round((height - image.height * view.zoom) / 2);
  }
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.imageSmoothingEnabled = view.zoom < 1;
  pen.drawImage(image, view.x, view.y, image.width * view.zoom, image.height * view.zoom);
  pen.lineJoin = "round";
  pen.textAlign = "center";
  if (view.zoom >= GRID_ZOOM) drawGrid(width, height);
  if (scene.wireframe) stroke(trianglesPath(scene.wireframe), "#ffffffa0", 0.75);
  drawCurrent(scene.moment?.triangles ?? []);
  if (scene.pixel) drawMarker(...toCanvas(...scene.pixel));
  $("zoom").textContent = `${Math.round(100 * view.zoom)}%`;
}

function stroke(path, color, width) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(path);
}

function outline(path, color) {
  stroke(path, "#000a", 3.5);
  stroke(path, color, 1.5);
}

function label(text, x, y, color) {
  [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = ["#000b", 3, color];
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function trianglesPath(coordinates) {
  const path = new Path2D();
  for (let i = 0; i < coordinates.length; i += 6) {
    path.moveTo(...toCanvas(coordinates[i], coordinates[i + 1]));
    for (const corner of [2, 4, 0]) path.lineTo(...toCanvas(coordinates[i + corner], coordinates[i + corner + 1]));
  }
  return path;
}

function drawCurrent(triangles) {
  outline(trianglesPath(triangles.flatMap((triangle) => triangle.outline)), "#ffe14d");
  if (triangles.length !== 1) return;
  const corners = [0, 2, 4].map((i) => toCanvas(...triangles[0].outline.slice(i, i + 2)));
  const [middleX, middleY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 3, 0));
  pen.font = "600 12px system-ui, sans-serif";
  corners.forEach(([x, y], i) => {
    const away = 11 / (Math.hypot(x - middleX, y - middleY) || 1);
    label("ABC"[i], x + (x - middleX) * away, y + (y - middleY) * away + 4, "#ffe14d");
  });
}

function drawMarker(x, y) {
  const path = new Path2D();
  const size = Math.max(view.zoom, 9);
  path.rect(x + (view.zoom - size) / 2, y + (view.zoom - size) / 2, size, size);
  outline(path, "#4df3ff");
}

function drawGrid(width, height) {
  const [left, top] = toPicture(0, 0).map((value) => Math.max(value, 0));
  const [right, bottom] = toPicture(width, height);
  const { color, aux } = sideOf(scene);
  const grid = new Path2D();
  pen.font = "10px ui-monospace, monospace";
  for (let y = top; y <= Math.min(bottom, image.height - 1); y++) {
    for (let x = left; x <= Math.min(right, image.width - 1); x++) {
      grid.rect(...toCanvas(x, y), view.zoom, view.zoom);
      if (view.zoom < VALUES_ZOOM) continue;
      const values = scene.view === "color" ? fields(color[y * image.width + x]) : [aux[y * image.width + x]];
      const [middleX, middleY] = toCanvas(x + 0.5, y + 0.5);
      values.forEach((value, i) => label(value, middleX, middleY + 12 * i - 6 * values.length + 10, "#fff"));
    }
  }
  stroke(grid, "#8886", 0.5);
}

function readOut() {
  const pixel = pointer && pixelAt(pointer);
  const i = pixel && pixel[1] * image.width + pixel[0];
  const { picture, other, comparison, counts } = scene ?? {};
  const parts = pixel && [
    pixel.join(","),
    colorText(picture.color[i]),
    `${picture.holdsAlpha ? "alpha" : "depth"} ${hex(picture.aux[i], 16)}`,
    comparison && `other ${scene.view === "color" ? colorText(other.color[i]) : hex(other.aux[i], 16)}`,
    counts && `count ${counts[i]}`,
  ];
  $("hover").textContent = (parts ?? []).filter(Boolean).join("  ");
}

canvas.onpointerdown = (event) => {
  if (event.button !== 0) return;
  press = { x: event.offsetX, y: event.offsetY, from: { ...view }, isDrag: false };
  canvas.setPointerCapture(event.pointerId);
};
canvas.onpointermove = (event) => {
  pointer = [event.offsetX, event.offsetY];
  const [dx, dy] = press ? [event.offsetX - press.x, event.offsetY - press.y] : [0, 0];
  if (press && (press.isDrag ||= Math.hypot(dx, dy) > DRAG_PIXELS)) {
    Object.assign(view, { x: press.from.x + dx, y: press.from.y + dy, isFitted: false });
    draw();
  }
  readOut();
};
canvas.onpointerup = (event) => {
  const pixel = press && !press.isDrag && pixelAt([event.offsetX, event.offsetY]);
  press = null;
  if (pixel) set({ pixel, tab: "pixel", playing: false });
};
canvas.onpointerleave = () => {
  pointer = null;
  readOut();
};
canvas.onwheel = (event) => {
  event.preventDefault();
  zoomBy(2 ** clamp(-event.deltaY / 200, -1, 1), [event.offsetX, event.offsetY]);
};
$("zoom").onclick = fit;
$("zoom-in").onclick = () => zoomBy(2);
$("zoom-out").onclick = () => zoomBy(0.5);
new ResizeObserver(draw).observe(canvas);
