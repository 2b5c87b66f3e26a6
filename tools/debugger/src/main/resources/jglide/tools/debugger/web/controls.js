// The header, the buttons that set a choice, and the keys.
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
  $("name").textContent = trace.name;
  $("profile").textContent = trace.profile;
  $("other-profile").textContent = `${trace.otherProfile} profile`;
  $("progress").textContent = `${done ? "" : "Indexing… "}${count(swaps, "frame")}, ${count(calls, trace.stream ? "step" : "call")}`;
  if (!scene) return;
  picture = scene.picture;
  $("frame").value = scene.frame;
  $("call").value = scene.call;
  $("play").ariaPressed = scene.playing;
  $("play").textContent = scene.playing ? "Pause" : "Play";
  for (const chooser of choosers) {
    const value = scene[chooser.dataset.set ?? chooser.dataset.toggle];
    if (chooser.tagName === "SELECT") chooser.value = value;
    else chooser.ariaPressed = value === chooser.value;
  }
}

/** A step by draw may have to ask the server, and the next must start from where it ends. */
function queueStep(unit, direction) {
  const take = () => step(unit, direction);
  steps = steps.then(take, take);
}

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
    Home: () => goTo(trace.starts[frameOf(state.call)]),
    End: () => goTo(lastCall(frameOf(state.call))),
    " ": togglePlay,
    "/": () => $("search").select(),
    "+": () => zoomBy(2),
    "=": () => zoomBy(2),
    "-": () => zoomBy(0.5),
    0: fit,
  }[key];
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") event.target.blur();
  const isForTarget = event.target.matches("input, textarea, select") || (event.key === " " && event.target.matches("button, summary"));
  const action = !isForTarget && !event.ctrlKey && !event.metaKey && !event.altKey && actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
});

// What the mouse has used does not keep the keys for itself.
addEventListener("click", (event) => event.detail && event.target.closest("button, summary")?.blur());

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
$("play").onclick = togglePlay;
$("frame").onchange = ({ target }) => goToFrame(Math.trunc(target.value));
$("call").onchange = ({ target }) => goTo(Math.trunc(target.value));
$("theme").onclick = () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = isDark ? "light" : "dark";
};
root.dataset.theme = localStorage.theme ?? "";
