// The header, the buttons that set a choice, and the keys.
import { endSearch, goToMatch } from "./calls.js";
import { goToDifference } from "./compare.js";
import { $, clamp, count } from "./dom.js";
import { frameOf, goTo, goToFrame, lastCall, set, state, step, trace } from "./session.js";
import { fit, zoomBy } from "./viewer.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const NUDGES = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };
const choosers = document.querySelectorAll("[data-set], [data-toggle]");
const root = document.documentElement;
let picture;
let steps = Promise.resolve();

/** Without a scene, shows only how far indexing has got. */
export function showControls(scene) {
  const { swaps, calls, done } = trace.progress;
  document.title = `${trace.name} – jglide`;
  $("name").textContent = $("name").title = trace.name;
  $("profile").textContent = trace.profile;
  $("unit").textContent = trace.stream ? "Step" : "Call";
  $("other-profile").textContent = trace.otherProfile;
  $("progress").textContent = `${done ? "" : "Indexing… "}${count(swaps, "frame")}, ${count(calls, trace.stream ? "step" : "call")}`;
  if (!scene) return;
  picture = scene.picture;
  for (const name of ["frame", "call"]) if (document.activeElement !== $(name)) $(name).value = scene[name];
  $("aux").textContent = picture.auxName === "alpha" ? "Alpha" : "Depth";
  $("play").ariaPressed = scene.playing;
  $("play").textContent = scene.playing ? "Pause" : "Play";
  for (const chooser of choosers) {
    const value = scene[chooser.dataset.set ?? chooser.dataset.toggle];
    if (chooser.tagName === "SELECT") chooser.value = value;
    else chooser.ariaPressed = value === chooser.value;
  }
}

/** A step may have to ask the server, and the next must start from where it ends. */
function queueStep(unit, direction) {
  const take = () => step(unit, direction);
  steps = steps.then(take, take);
}

const goToStart = () => goTo(trace.starts[frameOf(state.call)]);

const goToEnd = () => goTo(lastCall(frameOf(state.call)));

const togglePlay = () => set({ playing: !state.playing });

function nudge([dx, dy]) {
  const [x, y] = state.pixel ?? [picture.width >> 1, picture.height >> 1];
  set({ pixel: [clamp(x + dx, 0, picture.width - 1), clamp(y + dy, 0, picture.height - 1)], tab: "pixel" });
}

function actionFor({ key, shiftKey }) {
  if (ARROWS[key]) return () => queueStep(shiftKey ? "draw" : "call", ARROWS[key]);
  if (NUDGES[key]) return () => nudge(NUDGES[key]);
  return {
    PageUp: () => queueStep("frame", -1),
    PageDown: () => queueStep("frame", 1),
    Home: goToStart,
    End: goToEnd,
    Enter: () => goToMatch(shiftKey ? -1 : 1),
    Escape: endSearch,
    n: () => goToDifference(1),
    p: () => goToDifference(-1),
    w: () => set({ whole: state.whole ? "" : "on" }),
    " ": togglePlay,
    "/": () => $("search").select(),
    "+": () => zoomBy(2),
    "=": () => zoomBy(2),
    "-": () => zoomBy(0.5),
    0: fit,
  }[key];
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isBox = target.matches("input, textarea, select");
  // Enter and Escape leave a box, so that the step keys work again.
  if (key === "Escape" || (key === "Enter" && target.matches("input") && target.validity.valid)) target.blur();
  const endsTyping = target === $("search") && (key === "Enter" || key === "Escape");
  const isForTarget = isBox ? !endsTyping : (key === " " || key === "Enter") && target.matches("button, summary");
  const closesPopover = key === "Escape" && document.querySelector(":popover-open");
  const action = !isForTarget && !closesPopover && !event.ctrlKey && !event.metaKey && !event.altKey && actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
});

// A button that the mouse has used, and a menu after a choice, do not keep the keys for themselves.
addEventListener("click", (event) => event.detail && event.target.closest("button, summary")?.blur());
addEventListener("change", ({ target }) => target.matches("select, [type=checkbox], [type=file]") && target.blur());

for (const chooser of choosers) {
  const { set: name, toggle } = chooser.dataset;
  chooser.addEventListener(chooser.tagName === "SELECT" ? "change" : "click", () => {
    set({ [name ?? toggle]: toggle && state[toggle] === chooser.value ? "" : chooser.value });
  });
}
for (const button of document.querySelectorAll("[data-step]")) {
  const [unit, direction] = button.dataset.step.split(",");
  button.onclick = () => queueStep(unit, Number(direction));
}
$("frame-start").onclick = goToStart;
$("frame-end").onclick = goToEnd;
$("play").onclick = togglePlay;
$("frame").onchange = ({ target }) => goToFrame(Math.trunc(target.value));
$("call").onchange = ({ target }) => goTo(Math.trunc(target.value));
$("theme").onclick = () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = isDark ? "light" : "dark";
  set({});
};
root.dataset.theme = localStorage.theme ?? "";
