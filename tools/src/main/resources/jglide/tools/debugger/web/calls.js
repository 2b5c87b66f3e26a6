// The list of the frame's calls, and its search.
import { get } from "./api.js";
import { $, callName, count, h } from "./dom.js";
import { goTo, lastAnswer, set, trace } from "./session.js";
import { VirtualList } from "./virtual-list.js";

const PITCH = 22;
const TYPING_MILLIS = 150;
const MAX_KNOWN = 5000;
const search = lastAnswer((frame, words) => get("search", { frame, words }));
let known = new Map();
let scene, found, typingTimer;

const list = new VirtualList($("calls"), PITCH, false, async (rows) => {
  const calls = rows.map((row) => (found ? found[row] : trace.starts[scene.frame] + row));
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
    edit && h("span.badge", {}, edit),
    notes.length > 0 && h("span.badge", {}, "note"),
    h("b", {}, name),
    text.slice(name.length),
  );
}

export async function showCalls(next) {
  const words = $("search").value.trim();
  const matches = words ? await search(next.frame, words) : null;
  const hasMoved = next.call !== scene?.call || matches !== found;
  if (next.edition !== scene?.edition) known = new Map();
  [scene, found] = [next, matches];
  $("found").textContent = found ? `${found.length.toLocaleString("en")} found` : count(scene.kinds.length, trace.stream ? "step" : "call");
  const row = found ? found.indexOf(scene.call) : scene.call - trace.starts[scene.frame];
  await list.show((found ?? scene.kinds).length, hasMoved ? row : -1);
}

$("search").oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => set({}), TYPING_MILLIS);
};
$("search").onkeydown = ({ key }) => {
  if (key === "Enter" && found?.length) goTo(found.find((call) => call > scene.call) ?? found[0]);
};
