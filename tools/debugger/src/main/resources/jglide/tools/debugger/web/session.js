// Where the user is and what is shown, which the address holds; and what is known of the trace.
import { get, post } from "./api.js";
import { clamp } from "./dom.js";

/** The values of each choice; the first is its default. */
const CHOICES = {
  tab: ["call", "state", "registers", "textures", "pixel", "whatif"],
  view: ["color", "depth", "alpha"],
  buffer: ["", "front", "back"],
  wire: ["", "on"],
  heat: ["", "overdraw", "depthfail"],
  compare: ["", "profile", "original", "screenshot"],
  side: ["difference", "this", "other"],
};

export const trace = { starts: [], progress: { frames: 0, calls: 0 } };

/** Besides the choices: the call, the chosen pixel as [x, y], and the edits by call, whose edition counts changes. */
export const state = { call: 0, pixel: null, edits: {}, edition: 0, playing: false, screenshot: null };

export const changes = new EventTarget();

export function set(patch) {
  Object.assign(state, patch);
  changes.dispatchEvent(new Event("change"));
}

export const goTo = (call) => set({ call: clamp(call, 0, trace.progress.calls - 1) });

export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const choices = Object.entries(CHOICES).map(([name, values]) => [name, values.find((value) => value === given.get(name)) ?? values[0]]);
  const call = /^\d+$/.test(given.get("call")) ? Number(given.get("call")) : lastCall(0);
  const pixel = /^\d+,\d+$/.test(given.get("at")) ? given.get("at").split(",").map(Number) : null;
  set({ ...Object.fromEntries(choices), call, pixel });
}

export function writeAddress() {
  const choices = Object.keys(CHOICES).filter((name) => state[name] !== CHOICES[name][0]);
  const parts = [`call=${state.call}`, state.pixel && `at=${state.pixel}`, ...choices.map((name) => `${name}=${state[name]}`)];
  history.replaceState(null, "", "#" + parts.filter(Boolean).join("&"));
}

export async function readIndex() {
  const { starts, ...facts } = await get("index", { from: trace.starts.length });
  Object.assign(trace, facts, { starts: trace.starts.concat(starts) });
}

export const frameOf = (call) => trace.starts.findLastIndex((start) => start <= call);

export const lastCall = (frame) => (trace.starts[frame + 1] ?? trace.progress.calls) - 1;

/** Returns a function that remembers its answer for the last arguments. */
export function lastAnswer(ask) {
  let lastKey, answer;
  return async (...parameters) => {
    const key = JSON.stringify(parameters);
    if (key !== lastKey) {
      answer = await ask(...parameters);
      lastKey = key;
    }
    return answer;
  };
}

/** A letter for each call of a frame: "." for state, "d" for a draw, "p" for a clear or LFB write, "s" for a swap. */
export const kindsOf = lastAnswer((frame) => get("kinds", { frame }));

export const goToFrame = (frame) => goTo(lastCall(clamp(frame, 0, trace.starts.length - 1)));

export async function step(unit, direction) {
  if (unit === "frame") return goToFrame(frameOf(state.call) + direction);
  let call = state.call + direction;
  while (unit === "draw" && call >= 0 && call < trace.progress.calls) {
    const frame = frameOf(call);
    const kinds = await kindsOf(frame);
    while (kinds[call - trace.starts[frame]] === ".") call += direction;
    if (frameOf(call) === frame) break;
  }
  goTo(call);
}

/** Sends "off", "replace" or "restore", and then shows what differs from the unedited trace. */
export async function edit(action, call, text) {
  const edits = await post(action, { call }, text);
  const isFirst = !Object.keys(state.edits).length && !state.compare;
  set({ edits, edition: state.edition + 1, ...(isFirst && { compare: "original", side: "this" }) });
}
