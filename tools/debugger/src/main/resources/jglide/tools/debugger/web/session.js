// Where the user is and what is shown, and what is known of the trace.
import { hashOf, parseAddress } from "./address.js";
import { get, post } from "./api.js";
import { clamp } from "./dom.js";

const ADDRESS_MILLIS = 120;

export const trace = { starts: [], figures: [], progress: { frames: 0, calls: 0 } };

/** Besides what the address holds: the edits by call, counts of their changes and of screenshots, and the last search for a fault. */
export const state = { ...parseAddress(""), edits: {}, edition: 0, screenshots: 0, faultSearch: null, playing: false };

export const changes = new EventTarget();
let addressTimer;

const writeAddress = () => history.replaceState(null, "", hashOf(state));

/** Changes state that needs nothing from the server. Browsers limit how often an address may change. */
export function remember(patch) {
  Object.assign(state, patch);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_MILLIS);
}

export function set(patch) {
  remember(patch);
  changes.dispatchEvent(new Event("change"));
}

/** Makes a change that the browser's Back button undoes. */
export function jump(patch) {
  writeAddress();
  const target = hashOf({ ...state, ...patch });
  if (target !== location.hash) history.pushState(null, "", target);
  set(patch);
}

export function readAddress() {
  const given = parseAddress(location.hash.slice(1));
  set({ ...given, call: given.call ?? lastCall(0), playing: false });
}

export async function readIndex() {
  const from = trace.starts.length;
  const { starts, figures, ...facts } = await get("index", { from });
  // Two answers can overtake each other.
  if (facts.progress.frames < trace.progress.frames) return;
  facts.screenshot ||= trace.screenshot;
  Object.assign(trace, facts, { starts: trace.starts.slice(0, from).concat(starts), figures: trace.figures.slice(0, from).concat(figures) });
}

export const frameOf = (call) => trace.starts.findLastIndex((start) => start <= call);

export const lastCall = (frame) => (trace.starts[frame + 1] ?? trace.progress.calls) - 1;

const endOf = (frame) => lastCall(clamp(frame, 0, trace.starts.length - 1));

const within = (call) => clamp(call, 0, trace.progress.calls - 1);

export const goTo = (call) => jump({ call: within(call) });

export const goToFrame = (frame) => goTo(endOf(frame));

/** Like goToFrame, for a move that Back need not undo. */
export const slideToFrame = (frame) => set({ call: endOf(frame) });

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

/** A frame's batches, previews of its textures, and for each call a letter: r(epeat), c(hange), d(raw), p(aint), s(wap). */
export const outlineOf = lastAnswer((frame, edition) => get("outline", { frame, edition }));

export async function step(unit, direction) {
  if (unit === "frame") return slideToFrame(frameOf(state.call) + direction);
  const skipped = unit === "draw" ? ["r", "c"] : state.repeats ? [] : ["r"];
  let call = state.call + direction;
  while (call === within(call)) {
    const frame = frameOf(call);
    const { letters } = await outlineOf(frame, state.edition);
    while (skipped.includes(letters[call - trace.starts[frame]])) call += direction;
    if (frameOf(call) === frame) break;
  }
  set({ call: within(call) });
}

/**
 * Sends "off", "replace" or "restore", and shows the result with the patch. The first edit starts a comparison with the
 * unedited trace. Returns { refused, cause } for an argument that cannot be read.
 */
export async function edit(action, call, body, patch = {}) {
  const { edits, ...refusal } = await post(action, { call }, body);
  if (!edits) return refusal;
  const isFirst = !Object.keys(state.edits).length && !state.compare;
  set({ edits, edition: state.edition + 1, ...patch, ...(isFirst && { compare: "original", side: "this" }) });
  return null;
}
