// Has each part of the page show the scene that the state asks for.
import { Disconnected, get } from "./api.js";
import { showCalls } from "./calls.js";
import { showChart } from "./chart.js";
import { showComparison } from "./compare.js";
import { showControls } from "./controls.js";
import { $, nodes } from "./dom.js";
import { showFrames } from "./frames.js";
import { callPanel } from "./panel-call.js";
import { pixelPanel } from "./panel-pixel.js";
import { registersPanel, statePanel } from "./panel-state.js";
import { texturesPanel } from "./panel-textures.js";
import { whatIfPanel } from "./panel-whatif.js";
import { loadScene } from "./scene.js";
import * as session from "./session.js";
import { showPicture } from "./viewer.js";

const { state, trace } = session;
const INDEXING_POLL_MILLIS = 400;
const IDLE_POLL_MILLIS = 1500;
const FRAME_MILLIS = 1000 / 30;

/** Each panel, and the parts of a scene whose change makes it anew. */
const PANELS = {
  call: [callPanel, "details"],
  state: [statePanel, "details"],
  registers: [registersPanel, "details"],
  textures: [texturesPanel, "textures", "texture"],
  pixel: [pixelPanel, "call", "history", "otherHistory", "other", "difference", "faultSearch"],
  whatif: [whatIfPanel, "details"],
};

let busy = false;
let stale = false;
let panelScene = {};
let playTimer, lostConnection;

function showPanel(scene) {
  const [panel, ...parts] = PANELS[scene.tab];
  if (["tab", "playing", ...parts].every((part) => scene[part] === panelScene[part])) return;
  if (scene.tab !== panelScene.tab || scene.texture !== panelScene.texture) $("panel").scrollTop = 0;
  $("panel").replaceChildren(...nodes([!scene.playing && panel(scene)]));
  $("panel").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  panelScene = scene;
}

async function show(scene) {
  showControls(scene);
  showFrames(scene.frame);
  showChart(scene);
  showComparison(scene);
  showPicture(scene);
  showPanel(scene);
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
      await show(await loadScene({ ...state }));
    }
    report(trace.progress.problem);
  } catch (error) {
    state.playing = false;
    fail(error);
  } finally {
    document.body.ariaBusy = busy = false;
  }
  if (state.playing) playTimer = setTimeout(playOn, started + FRAME_MILLIS - performance.now());
}

function playOn() {
  if (trace.progress.done && session.frameOf(state.call) >= trace.progress.swaps - 1) session.set({ playing: false });
  else session.step("frame", 1);
}

function fail(error) {
  if (error instanceof Disconnected) lostConnection = error.message;
  report(error.message);
}

function report(problem) {
  $("problem").textContent = lostConnection ?? problem ?? "";
  $("problem").hidden = !$("problem").textContent;
}

/** Follows the indexing, and afterwards notices when the server goes and when it comes back. */
async function poll() {
  const { calls, done } = trace.progress;
  await session.readIndex();
  if (!done) {
    showControls();
    showFrames();
    showChart();
  }
  if (state.call === null) {
    state.edits = (await get("edits")).edits;
    lostConnection = null;
    session.readAddress();
  } else if (lostConnection || (!done && (state.call >= calls || trace.progress.problem))) {
    lostConnection = null;
    refresh();
  }
}

async function keepPolling() {
  await poll().catch(fail);
  setTimeout(keepPolling, trace.progress.done || lostConnection ? IDLE_POLL_MILLIS : INDEXING_POLL_MILLIS);
}

addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("popstate", session.readAddress);
session.changes.addEventListener("change", refresh);
keepPolling();
