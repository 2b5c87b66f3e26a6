// The list of the frame's calls, or of those that a search has found.
import { get } from "./api.js";
import { $, callName, count, h } from "./dom.js";
import { Search } from "./search.js";
import { frameOf, goTo, trace } from "./session.js";
import { VirtualList } from "./virtual-list.js";

const PITCH = 22;
const TYPING_MILLIS = 150;
const MAX_KNOWN = 5000;
let known = new Map();
let scene, search, typingTimer;
/** The direction of an Enter whose match has not been found yet, or 0. */
let wanted = 0;

const list = new VirtualList($("calls"), PITCH, false, async (rows) => {
  const calls = rows.map((row) => (search ? search.calls[row] : trace.starts[scene.frame] + row));
  if (known.size > MAX_KNOWN) known = new Map();
  const steps = known;
  const missing = calls.filter((call) => !steps.has(call));
  if (missing.length) (await get("steps", { calls: missing })).forEach((step) => steps.set(step.call, step));
  return calls.map((call) => line(steps.get(call)));
});

function line({ call, kind, text, notes }) {
  const name = callName(text);
  const edit = scene.edits[call];
  return h(
    `div.call.${kind}`,
    { role: "option", ariaSelected: call === scene.call, title: [...notes, text].join("\n"), marks: { off: edit === "off" }, onclick: () => goTo(call) },
    h("span.number", {}, call),
    search && h("span.place", {}, `frame ${frameOf(call)}`),
    edit && h("span.badge", {}, edit),
    notes.length > 0 && h("span.badge", {}, "note"),
    h("b", {}, name),
    text.slice(name.length),
  );
}

export async function showCalls(next) {
  const hasMoved = next.call !== scene?.call;
  if (next.edition !== scene?.edition) known = new Map();
  scene = next;
  await showList(hasMoved);
}

function showList(scrolls) {
  $("found").textContent = search ? summary() : count(scene.kinds.length, trace.stream ? "step" : "call");
  const row = search ? search.calls.findIndex((call) => call >= scene.call) : scene.call - trace.starts[scene.frame];
  return list.show((search?.calls ?? scene.kinds).length, scrolls ? row : -1);
}

function summary() {
  const percent = Math.floor((100 * search.searchedFrames) / trace.starts.length);
  const rest = search.isFull ? " and more" : search.isDone ? "" : `, ${percent}%…`;
  return `${search.calls.length.toLocaleString("en")} found${rest}`;
}

function startSearch() {
  const words = $("search").value.trim();
  if (!scene || words === (search?.words ?? "")) return;
  search?.cancel();
  wanted = 0;
  search = words ? new Search(words, showMatches) : null;
  search?.run(scene.frame);
  showList(true);
}

function showMatches() {
  goToWanted();
  return showList(false);
}

function goToWanted() {
  const call = wanted ? search.next(scene.call, wanted) : undefined;
  if (call === undefined) return;
  wanted = 0;
  goTo(call);
}

$("search").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(startSearch, TYPING_MILLIS);
};
$("search").onkeydown = ({ key, shiftKey }) => {
  if (key !== "Enter") return;
  startSearch();
  wanted = !search ? 0 : shiftKey ? -1 : 1;
  goToWanted();
};
