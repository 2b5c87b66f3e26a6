// Fetches all that the page shows for a state. The result is called a scene.
import { fromBase64, get, getBytes, getPicture, getTriangles } from "./api.js";
import { narrow } from "./pixels.js";
import { frameOf, lastAnswer, lastCall, outlineOf, trace } from "./session.js";

/** The outlines of a larger batch would hide the picture. */
const MAX_OUTLINED = 1000;

const remembered = (route) => lastAnswer((parameters) => get(route, parameters));

const ask = {
  details: remembered("details"),
  textures: remembered("textures"),
  arguments: remembered("arguments"),
  history: remembered("history"),
  otherHistory: remembered("history"),
  uneditedHistory: remembered("history"),
  picture: lastAnswer(getPicture),
  otherPicture: lastAnswer(getPicture),
  batchTriangles: lastAnswer(getTriangles),
  wireframe: lastAnswer(getTriangles),
  heat: lastAnswer(async (route, at) => new Uint16Array(await getBytes(route, at))),
  difference: lastAnswer(getDifference),
  screenshot: lastAnswer(async (parameters) => {
    const rgb = new Uint32Array(await getBytes("expected", parameters));
    return { rgb, color: new Uint16Array(rgb.map(narrow)) };
  }),
};

/** Returns a problem, or the indices of the differing pixels. */
async function getDifference(parameters) {
  const { mask, ...facts } = await get("difference", parameters);
  const places = [];
  fromBase64(mask ?? "").forEach((bits, byte) => {
    for (let bit = 0; bits >> bit; bit++) if ((bits >> bit) & 1) places.push(8 * byte + bit);
  });
  return { ...facts, places };
}

export const rulesOf = ({ tolerance, rgb565, ignore }) => ({ tolerance: tolerance ?? 0, rgb565, ignore: ignore ?? "" });

/** The requests go in the order of the calls that they stop at, so that the server seldom has to rewind. */
export async function loadScene(state) {
  const frame = frameOf(state.call);
  const scene = { ...state, frame, shownCall: state.whole ? lastCall(frame) : state.call };
  if (!scene.playing) await loadCall(scene);
  await loadPicture(scene);
  if (scene.compare) await loadComparison(scene);
  const [x, y] = scene.pixel ?? [];
  if (scene.tab === "pixel" && !scene.playing && x < scene.picture.width && y < scene.picture.height) await loadHistory(scene, x, y);
  return scene;
}

async function loadCall(scene) {
  const { frame, call, edition } = scene;
  scene.outline = await outlineOf(frame, edition);
  Object.assign(scene, await ask.details({ call, edition }));
  if (scene.tab === "textures") scene.textures = await ask.textures({ call, edition });
  if (scene.tab === "whatif") scene.arguments = await ask.arguments({ call, edition });
  const { batches } = scene.outline;
  scene.batch = batches.findLastIndex((batch) => batch.first <= call);
  const { first, kind, draws } = batches[scene.batch];
  const last = (batches[scene.batch + 1]?.first ?? lastCall(frame) + 1) - 1;
  if (kind === "draw" && draws > 1 && draws <= MAX_OUTLINED) scene.batchTriangles = await ask.batchTriangles({ from: first, call: last, edition });
}

async function loadPicture(scene) {
  const { frame, shownCall: call, edition, buffer } = scene;
  scene.picture = await ask.picture({ call, edition, buffer });
  // Draws name their buffer by its role before the frame's swap.
  const isSwapped = call === lastCall(frame) && frame < trace.progress.swaps;
  scene.drawnBuffer = (scene.picture.buffer === "back") !== isSwapped ? "back" : "front";
  if (scene.wire) scene.wireframe = await ask.wireframe({ from: trace.starts[frame], call, edition });
  if (scene.heat) scene.counts = await ask.heat(scene.heat, { call, edition, buffer: scene.drawnBuffer });
}

async function loadComparison(scene) {
  const { shownCall: call, edition, buffer, compare: of, view, screenshots } = scene;
  if (of === "screenshot" && !trace.screenshot) {
    scene.difference = { problem: "Choose “Find a screenshot”, or drop one on the page." };
    return;
  }
  const at = { call, edition, buffer, of };
  scene.difference = await ask.difference({ ...at, ...rulesOf(scene), view, screenshots });
  if (scene.difference.problem) return;
  scene.other = await (of === "screenshot" ? ask.screenshot({ ...at, ...rulesOf(scene), screenshots }) : ask.otherPicture(at));
}

async function loadHistory(scene, x, y) {
  const { frame, edition, edits, compare } = scene;
  const place = { frame, x, y, buffer: scene.drawnBuffer, edition };
  scene.history = await ask.history(place);
  if (scene.other && compare !== "screenshot") scene.otherHistory = await ask.otherHistory({ ...place, of: compare });
  if (Object.keys(edits).some((call) => edits[call] === "off" && frameOf(Number(call)) === frame)) {
    scene.uneditedHistory = await ask.uneditedHistory({ ...place, of: "original" });
  }
}
