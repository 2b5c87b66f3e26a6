// Fetches what the state asks for, and has each part of the page show it.
import { get, getBytes, getPicture } from "./api.js";
import { showCalls } from "./calls.js";
import { compare, screenshotFor } from "./compare.js";
import { showControls } from "./controls.js";
import { $, nodes } from "./dom.js";
import { showFrames } from "./frames.js";
import { callPanel } from "./panel-call.js";
import { pixelPanel } from "./panel-pixel.js";
import { registersPanel, statePanel } from "./panel-state.js";
import { texturesPanel } from "./panel-textures.js";
import { whatIfPanel } from "./panel-whatif.js";
import * as session from "./session.js";
import { showPicture } from "./viewer.js";

const { state, trace, lastAnswer } = session;
const POLL_MILLIS = 400;
const FRAME_MILLIS = 1000 / 30;
const ADDRESS_MILLIS = 120;
const PANELS = { call: callPanel, state: statePanel, registers: registersPanel, textures: texturesPanel, pixel: pixelPanel, whatif: whatIfPanel };

const ask = {
  moment: lastAnswer((at) => get("moment", at)),
  picture: lastAnswer(getPicture),
  otherPicture: lastAnswer(getPicture),
  wireframe: lastAnswer(async (at) => new Float32Array(await getBytes("wireframe", at))),
  heat: lastAnswer(async (route, at) => new Uint8Array(await getBytes(route, at))),
  textures: lastAnswer((at) => get("textures", at)),
  history: lastAnswer((place) => get("history", place)),
  otherHistory: lastAnswer((place) => get("history", place)),
};

let busy = false;
let stale = false;
let panelKey, addressTimer, playTimer;

/** The moment comes first, since it leaves the card where the picture and the textures are read. */
async function load(now) {
  const frame = session.frameOf(now.call);
  const at = { call: now.call, edition: now.edition };
  const isReplay = now.compare === "profile" || now.compare === "original";
  const scene = { ...now, frame, kinds: await session.kindsOf(frame) };
  scene.moment = now.playing ? null : await ask.moment(at);
  scene.picture = await ask.picture({ ...at, buffer: now.buffer });
  if (now.tab === "textures" && !now.playing) scene.textures = await ask.textures(at);
  if (now.wire) scene.wireframe = await ask.wireframe(at);
  if (now.heat) scene.counts = await ask.heat(now.heat, at);
  if (isReplay) scene.other = await ask.otherPicture({ ...at, buffer: now.buffer, of: now.compare });
  if (now.compare === "screenshot") scene.other = screenshotFor(scene.picture, now.screenshot);
  scene.comparison = compare(scene);

  const [x, y] = now.pixel ?? [];
  if (now.tab === "pixel" && !now.playing && x < scene.picture.width && y < scene.picture.height) {
    // A history names buffers by their roles before the frame's swap.
    const swapped = scene.kinds[now.call - trace.starts[frame]] === "s";
    const buffer = (scene.picture.buffer === "back") !== swapped ? "back" : "front";
    const place = { frame, x, y, buffer, edition: now.edition };
    scene.history = await ask.history(place);
    if (isReplay) scene.otherHistory = await ask.otherHistory({ ...place, of: now.compare });
  }
  return scene;
}

async function show(scene) {
  showControls(scene);
  showFrames(scene.frame);
  showPicture(scene);
  const key = JSON.stringify([scene.tab, scene.call, scene.edition, scene.playing, scene.tab === "pixel" && [scene.pixel, scene.buffer, scene.compare, scene.screenshot?.number]]);
  if (key !== panelKey) {
    $("panel").replaceChildren(...nodes([scene.moment && PANELS[scene.tab](scene)]));
    panelKey = key;
  }
  await showCalls(scene);
}

/** Changes that come while one is being fetched are merged, so a held key never builds up a queue. */
async function refresh() {
  stale = true;
  if (busy) return;
  const started = performance.now();
  document.body.ariaBusy = busy = true;
  clearTimeout(playTimer);
  try {
    while (stale) {
      stale = false;
      if (state.call >= trace.progress.calls && !trace.progress.done) return report(`Waiting for indexing to reach call ${state.call}…`);
      state.call = Math.min(state.call, trace.progress.calls - 1);
      await show(await load({ ...state }));
    }
    report(trace.progress.problem);
  } catch (error) {
    state.playing = false;
    report(error.message);
  } finally {
    document.body.ariaBusy = busy = false;
  }
  clearTimeout(addressTimer);
  addressTimer = setTimeout(session.writeAddress, ADDRESS_MILLIS);
  if (state.playing) playTimer = setTimeout(playOn, started + FRAME_MILLIS - performance.now());
}

function playOn() {
  if (trace.progress.done && session.frameOf(state.call) >= trace.progress.swaps - 1) session.set({ playing: false });
  else session.step("frame", 1);
}

function report(problem) {
  $("problem").hidden = !problem;
  $("problem").textContent = problem ?? "";
}

async function followIndex() {
  while (!trace.progress.done) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    const isWaiting = state.call >= trace.progress.calls;
    await session.readIndex();
    showControls();
    showFrames();
    if (isWaiting || trace.progress.problem) refresh();
  }
}

async function start() {
  await session.readIndex();
  state.edits = await get("edits");
  showControls();
  session.readAddress();
  await followIndex();
}

addEventListener("unhandledrejection", (event) => report(event.reason.message));
addEventListener("hashchange", session.readAddress);
session.changes.addEventListener("change", refresh);
start();
