// Each TMU's selected texture, the gallery of its memory, and the fog table.
import { get } from "./api.js";
import { firstDraw, titleOf } from "./batches.js";
import { bytes, canvasOf, count, h, heading, hex, hint, link, nodes, onHover } from "./dom.js";
import { goTo, goToFrame, jump, lastAnswer, set, trace } from "./session.js";
import { saveButton, sizeOf, summaryOf, textureView, tile } from "./textures.js";

const MAX_LINKS = 40;
const MAP_COLUMNS = 256;
const MAP_ROWS = 8;
const [SELECTED, EVEN, ODD, EMPTY] = [0xfff08a24, 0xff3f74d8, 0xff7aa5f0, 0x28808080];

const framesUsing = lastAnswer((texture, indexedFrames) => get("uses", { texture, indexedFrames }));

export function texturesPanel(scene) {
  const { tmus, fog } = scene.textures;
  const chosen = tmus.flatMap((tmu) => tmu.textures).find(({ id }) => id === scene.texture);
  const back = link("Back to the selected texture", () => set({ texture: null }));
  return [
    chosen ? [heading(`TMU ${chosen.tmu}: a texture in memory`), textureView(scene, chosen, "chosen"), uses(scene, chosen, chosen), h("p", {}, back)] : tmus.map((tmu, i) => selection(scene, tmu, i)),
    tmus.map((tmu, i) => gallery(scene, tmu, i, chosen)),
    heading("Fog table"),
    fogPlot(fog),
  ];
}

/** Returns the texture in memory that a TMU's selection starts in. */
const storedOf = ({ selected: [selected], textures }) => textures.find(({ levels }) => levels.some(({ address }) => address === selected?.levels[0].address));

function selection(scene, tmu, number) {
  const { selected: [texture], table } = tmu;
  const title = heading(`TMU ${number}: selected texture`);
  if (!texture) return [title, hint("No texture is selected.")];
  return [
    title,
    textureView(scene, texture, "selected"),
    uses(scene, texture, storedOf(tmu) ?? texture),
    table.length > 0 && [
      heading(`TMU ${number}: ${texture.format.includes("YIQ") ? "NCC table" : "palette"}`),
      cells(32, table.length / 32, (i) => table[i] | 0xff000000, "256 entries", (i) => `entry ${i} is RGB ${hex(table[i], 24)}`),
    ],
  ];
}

function links(items, toLink) {
  return [items.slice(0, MAX_LINKS).map((item, i) => [i > 0 && ", ", toLink(item)]), items.length > MAX_LINKS && ` and ${items.length - MAX_LINKS} more`, "."];
}

/** Says where a texture comes from and which draws read it. */
function uses(scene, texture, stored) {
  const batches = scene.outline.batches.filter(({ textures }) => textures.includes(stored.id));
  const drawsLink = (batch) => link(`${titleOf(batch)} from ${firstDraw(scene, batch)}`, () => goTo(firstDraw(scene, batch)));
  const frames = h("p.frames-using");
  framesUsing(stored.id, trace.starts.length).then((found) => {
    const starts = found.filter((frame, i) => found[i - 1] !== frame - 1);
    const ends = found.filter((frame, i) => found[i + 1] !== frame + 1);
    const runLink = (i) => link(starts[i] === ends[i] ? starts[i] : `${starts[i]}–${ends[i]}`, () => goToFrame(starts[i]));
    frames.append(...nodes(found.length ? ["Frames that draw with it: ", links([...starts.keys()], runLink)] : ["No frame draws with it."]));
  });
  return [
    h("div.actions", {}, saveButton(scene, texture), stored.loadedBy >= 0 && link(`Loaded by ${trace.stream ? "step" : "call"} ${stored.loadedBy}`, () => goTo(stored.loadedBy))),
    h("p.draws-using", {}, batches.length ? ["In this frame: ", links(batches, drawsLink)] : "No draw of this frame reads it."),
    frames,
  ];
}

function gallery(scene, tmu, number, chosen) {
  const marked = chosen ?? storedOf(tmu);
  const used = new Set(scene.outline.batches.flatMap(({ textures }) => textures));
  const button = (texture) => h(
    "button.tile",
    { title: summaryOf(texture), ariaPressed: texture === marked, onclick: () => jump({ texture: texture.id }) },
    tile(scene, texture),
    h("span", {}, sizeOf(texture.levels[0])),
  );
  const group = (title, textures) => textures.length > 0 && [hint(`${title}: ${textures.length}`), h("div.gallery", {}, textures.map(button))];
  return [
    heading(`TMU ${number}: memory`),
    memoryMap(tmu, marked),
    group("Drawn with in this frame", tmu.textures.filter(({ id }) => used.has(id))),
    group("Others", tmu.textures.filter(({ id }) => !used.has(id))),
  ];
}

/** Returns a grid of colours, with a line that describes the cell under the pointer. */
function cells(columns, rows, argbAt, caption, describe) {
  const readout = h("div.readout", {}, caption);
  const canvas = canvasOf(columns, rows, argbAt);
  canvas.className = "wide";
  onHover(canvas, columns, rows, (x, y) => (readout.textContent = describe(y * columns + x)));
  return [canvas, readout];
}

function memoryMap({ textures, memoryBytes }, marked) {
  const page = memoryBytes / (MAP_COLUMNS * MAP_ROWS);
  const owners = [];
  let filled = 0;
  textures.forEach(({ levels }, owner) => {
    for (const level of levels) {
      filled += level.bytes;
      for (let cell = Math.floor(level.address / page); cell * page < level.address + level.bytes; cell++) owners[cell] = owner;
    }
  });
  const shade = (cell) => (owners[cell] === undefined ? EMPTY : textures[owners[cell]] === marked ? SELECTED : [EVEN, ODD][owners[cell] % 2]);
  const describe = (cell) => (owners[cell] === undefined ? `${hex(cell * page, 24)} is free` : summaryOf(textures[owners[cell]]));
  return cells(MAP_COLUMNS, MAP_ROWS, shade, `${count(textures.length, "texture")} in ${bytes(filled)} of ${bytes(memoryBytes)}`, describe);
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
