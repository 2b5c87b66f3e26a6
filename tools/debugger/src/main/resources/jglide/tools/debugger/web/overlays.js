// What is drawn over the picture.
import { fields, sideOf } from "./pixels.js";

const GRID_ZOOM = 12;
const VALUES_ZOOM = 48;
/** So few differing pixels each get a ring. */
const MAX_RINGS = 200;
const YELLOW = "#ffe14d";

/** `dragged` is a region that is being marked, if any. */
export function drawOverlays(pen, view, scene, dragged) {
  const { details, drawnBuffer, difference } = scene;
  const here = (triangles = []) => triangles.filter(({ buffer }) => buffer === drawnBuffer);
  pen.lineJoin = "round";
  pen.textAlign = "center";
  if (view.zoom >= GRID_ZOOM) drawGrid(pen, view, scene);
  stroke(pen, trianglesPath(view, here(scene.wireframe)), "#ffffffa0", 0.75);
  stroke(pen, trianglesPath(view, here(scene.batchTriangles)), `${YELLOW}90`, 0.75);
  drawTriangles(pen, view, here(details?.triangles));
  if (details?.work.painted && details.buffer === drawnBuffer) {
    const { left, top, right, bottom } = details.work.painted;
    outline(pen, regionsPath(view, [[left, top, right - left, bottom - top]]), YELLOW);
  }
  if (scene.compare) drawIgnored(pen, view, scene.ignore, dragged);
  if (difference?.places?.length <= MAX_RINGS) drawRings(pen, view, difference.places, scene.picture.width);
  if (scene.pixel) drawMarker(pen, view, scene.pixel);
}

function stroke(pen, path, color, width) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(path);
}

function outline(pen, path, color) {
  stroke(pen, path, "#000a", 3.5);
  stroke(pen, path, color, 1.5);
}

function label(pen, text, x, y, color) {
  [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = ["#000b", 3, color];
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

const cornersOf = (view, { outline: at }) => [0, 2, 4].map((i) => view.toCanvas(at[i], at[i + 1]));

function trianglesPath(view, triangles) {
  const path = new Path2D();
  for (const triangle of triangles) {
    const corners = cornersOf(view, triangle);
    path.moveTo(...corners[2]);
    for (const corner of corners) path.lineTo(...corner);
  }
  return path;
}

function regionsPath(view, regions) {
  const path = new Path2D();
  for (const [x, y, width, height] of regions) path.rect(...view.toCanvas(x, y), width * view.zoom, height * view.zoom);
  return path;
}

function drawTriangles(pen, view, triangles) {
  outline(pen, trianglesPath(view, triangles), YELLOW);
  if (triangles.length !== 1) return;
  const corners = cornersOf(view, triangles[0]);
  const [middleX, middleY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 3, 0));
  pen.font = "600 12px system-ui, sans-serif";
  corners.forEach(([x, y], i) => {
    const away = 11 / (Math.hypot(x - middleX, y - middleY) || 1);
    label(pen, "ABC"[i], x + (x - middleX) * away, y + (y - middleY) * away + 4, YELLOW);
  });
}

function drawIgnored(pen, view, text, dragged) {
  const regions = (text?.split(";") ?? []).map((region) => region.split(",").map(Number));
  const path = regionsPath(view, dragged ? [...regions, dragged] : regions);
  pen.fillStyle = "#8888";
  pen.fill(path);
  stroke(pen, path, "#ddd", 1);
}

function drawRings(pen, view, places, width) {
  const path = new Path2D();
  const radius = 7 + view.zoom;
  for (const place of places) {
    const [x, y] = view.toCanvas((place % width) + 0.5, Math.floor(place / width) + 0.5);
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  }
  outline(pen, path, "#ff2bd6");
}

function drawMarker(pen, view, [x, y]) {
  const size = Math.max(1, 9 / view.zoom);
  outline(pen, regionsPath(view, [[x + (1 - size) / 2, y + (1 - size) / 2, size, size]]), "#4df3ff");
}

function drawGrid(pen, view, scene) {
  const { width, height } = scene.picture;
  const [left, top] = view.toPicture(0, 0).map((value) => Math.max(Math.floor(value), 0));
  const [right, bottom] = view.toPicture(view.width, view.height);
  const { color, aux } = sideOf(scene);
  const cells = [];
  pen.font = "10px ui-monospace, monospace";
  for (let y = top; y < Math.min(bottom, height); y++) {
    for (let x = left; x < Math.min(right, width); x++) {
      cells.push([x, y, 1, 1]);
      if (view.zoom < VALUES_ZOOM) continue;
      const values = scene.view === "color" ? fields(color[y * width + x]) : [aux[y * width + x]];
      const [middleX, middleY] = view.toCanvas(x + 0.5, y + 0.5);
      values.forEach((value, i) => label(pen, value, middleX, middleY + 12 * i - 6 * values.length + 10, "#fff"));
    }
  }
  stroke(pen, regionsPath(view, cells), "#8886", 0.5);
}
