// The list of the frame's calls, or of those that a search has found.
import { get } from "./api.js";
import * as batches from "./batches.js";
import { $, callName, count, h } from "./dom.js";
import { Search } from "./search.js";
import { frameOf, goTo, trace } from "./session.js";
import { VirtualList } from "./virtual-list.js";

const PITCH = 22;
const TYPING_MILLIS = 150;
const MAX_KNOWN = 5000;
let known = new Map();
let rows = [];
let scene, search, typingTimer, nearestMatch;
/** The direction of an Enter whose match has not been found yet, or 0. */
let wanted = 0;

const list = new VirtualList($("calls"), PITCH, false, async (indices) => {
  const [shown, inSight] = [scene, indices.map((index) => rows[index])];
  if (known.size > MAX_KNOWN) known = new Map();
  const listed = known;
  const missing = inSight.filter((row) => row >= 0 && !listed.has(row));
  if (missing.length) (await get("calls", { calls: missing })).forEach((each) => listed.set(each.call, each));
  return inSight.map((row) => (row < 0 ? batches.heading(shown, batches.batchOfRow(row), () => chooseBatch(batches.batchOfRow(row))) : line(listed.get(row))));
});

function line({ call, kind, text, notes }) {
  const name = callName(text);
  const edit = scene.edits[call];
  const isRepeat = scene.outline?.letters[call - trace.starts[scene.frame]] === "r";
  return h(
    `div.call.${kind}`,
    { role: "option", ariaSelected: call === scene.call, title: [...notes, text].join("\n"), marks: { off: edit === "off", repeat: isRepeat }, onclick: () => goTo(call) },
    h("span.number", {}, call),
    search && h("span.place", {}, `frame ${frameOf(call)}`),
    edit && h("span.badge", {}, edit),
    notes.length > 0 && h("span.badge", {}, "note"),
    h("b", {}, name),
    text.slice(name.length),
  );
}

function chooseBatch(batch) {
  if (batch !== scene.batch) return goTo(batches.firstDraw(scene, scene.outline.batches[batch]));
  batches.toggle(scene, batch);
  return showBatches(false);
}

export async function showCalls(next) {
  const hasMoved = next.call !== scene?.call || next.repeats !== scene.repeats || scene.playing;
  if (next.edition !== scene?.edition) known = new Map();
  scene = next;
  await (search ? showMatches(hasMoved) : showBatches(hasMoved));
}

/** Shows other rows. The anchor keeps its place on the screen, unless the target then has to be scrolled to. */
function showRows(next, anchor, target) {
  const [before, after] = [rows.indexOf(anchor), next.indexOf(anchor)];
  rows = next;
  return list.show(rows.length, rows.indexOf(target), before < 0 || after < 0 ? 0 : after - before);
}

function showBatches(scrolls) {
  $("found").textContent = count(trace.figures[scene.frame].calls, trace.stream ? "step" : "call");
  if (!scene.outline) return showRows([]);
  if (scrolls) batches.reveal(scene);
  return showRows(batches.rowsOf(scene), batches.headingRow(scene.batch), scrolls && scene.call);
}

function showMatches(scrolls) {
  const percent = Math.floor((100 * search.searchedFrames) / trace.starts.length);
  const rest = search.isFull ? " and more" : search.isDone ? "" : `, ${percent}%…`;
  $("found").textContent = `${search.calls.length.toLocaleString("en")} found${rest}`;
  const nearest = search.calls.find((call) => call >= scene.call) ?? search.calls.at(-1);
  const target = (scrolls || nearest !== nearestMatch) && nearest;
  nearestMatch = nearest;
  return showRows(search.calls, rows[list.firstInSight], target);
}

function searchChanged() {
  goToWanted();
  return showMatches(false);
}

function startSearch() {
  clearTimeout(typingTimer);
  const words = $("search").value.trim();
  if (!scene || words === (search?.words ?? "")) return;
  search?.cancel();
  wanted = 0;
  search = words ? new Search(words, searchChanged) : null;
  search?.run(scene.frame);
  if (search) showMatches(true);
  else showBatches(true);
}

function goToWanted() {
  const call = wanted ? search.next(scene.call, wanted) : undefined;
  if (call === undefined) return;
  wanted = 0;
  goTo(call);
}

export function goToMatch(direction) {
  startSearch();
  wanted = search ? direction : 0;
  goToWanted();
}

export function endSearch() {
  $("search").value = "";
  startSearch();
}

$("search").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(startSearch, TYPING_MILLIS);
};
