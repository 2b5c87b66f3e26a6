// The call, its vertices, and the fixed-point planes that the chip made of them.
import { count, h, headerRow, heading, hex, hint, row } from "./dom.js";
import { trace } from "./session.js";
import { saveButton, textureView } from "./textures.js";

const MAX_VERTICES = 48;
const FIELDS = ["x", "y", "z", "r", "g", "b", "a", "ooz", "oow", "sow0", "tow0", "oow0", "sow1", "tow1", "oow1"];

export function callPanel(scene) {
  const { details: { listed, complaints, vertices, triangles, writes }, edits } = scene;
  const detailed = triangles.filter((triangle, i) => i === 0 || triangle.planes.length);
  const isOff = edits[listed.call] === "off";
  return [
    heading(`${trace.stream ? "Step" : "Call"} ${listed.call}`),
    listed.notes.map((note) => h("p.note", {}, note)),
    h("pre", {}, vertices.length ? listed.text.replace(/\{[^{}]*\}/g, "{…}") : listed.text),
    complaints.map((complaint) => h("p.bad", {}, complaint)),
    isOff && hint("This call is switched off."),
    listed.kind === "draw" && !isOff && !triangles.length && hint("No triangle reached the chip: it was culled, refused, or had no area."),
    scene.loaded.map((texture) => [heading(`Loaded into TMU ${texture.tmu}`), textureView(scene, texture, "loaded"), h("div.actions", {}, saveButton(scene, texture))]),
    vertices.length > 0 && [heading("Vertices"), vertexTables(vertices)],
    detailed.map((triangle, i) => [heading(triangles.length > 1 ? `Triangle ${i + 1} of ${triangles.length}` : "On the chip"), triangleTables(triangle)]),
    triangles.length > detailed.length && hint(`And ${count(triangles.length - detailed.length, "more triangle")}.`),
    scene.sampled.map((texture) => [heading(`Texture of TMU ${texture.tmu}`), textureView(scene, texture, "sampled")]),
    trace.stream && [heading("Writes"), h("pre", {}, writes)],
  ];
}

function vertexTables(vertices) {
  const fields = FIELDS.filter((field) => vertices.some((vertex) => field in vertex.fields));
  const tables = [];
  for (let first = 0; first < Math.min(vertices.length, MAX_VERTICES); first += 3) {
    const three = vertices.slice(first, first + 3);
    tables.push(h(
      "table.numbers",
      {},
      headerRow("", ...three.map((vertex) => vertex.name)),
      three.some((vertex) => vertex.sorted) && row("sorted", ...three.map((vertex) => vertex.sorted)),
      fields.map((field) => row(field, ...three.map((vertex) => floatText(vertex.fields[field] ?? 0)))),
    ));
  }
  return [tables, vertices.length > MAX_VERTICES && hint(`The What if panel has all ${vertices.length}.`)];
}

/** A position that carries Glide's snapping bias needs all its digits to show its sixteenths. */
const floatText = (value) => String(Number.isInteger(Math.fround(value) * 16) && Math.abs(value) < 1e7 ? Math.fround(value) : value);

function fixed(value, integerBits, fractionBits) {
  const bits = integerBits + fractionBits;
  const hasOverflowed = value >= 2 ** bits || value < -(2 ** (bits - 1));
  return [String(Number((value / 2 ** fractionBits).toPrecision(7))), h("small", {}, hasOverflowed ? "overflows" : hex(value, bits))];
}

function triangleTables({ vertices, planes }) {
  const format = (name, integerBits, fractionBits) => [name, h("small", {}, `${integerBits}.${fractionBits}`)];
  return h(
    "table.numbers",
    {},
    headerRow("", "A", "B", "C"),
    ["x", "y"].map((name, axis) => row(format(name, 12, 4), ...[0, 2, 4].map((i) => fixed(vertices[i + axis], 12, 4)))),
    planes.length > 0 && headerRow("", "start", "d/dx", "d/dy"),
    planes.map(({ name, integerBits, fractionBits, start, dx, dy }) =>
      row(format(name, integerBits, fractionBits), ...[start, dx, dy].map((value) => fixed(value, integerBits, fractionBits)))),
  );
}
