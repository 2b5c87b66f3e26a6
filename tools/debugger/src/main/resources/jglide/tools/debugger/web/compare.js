// The bar that compares the picture with another, and the opening of screenshots.
import { isRegions } from "./address.js";
import { get, post } from "./api.js";
import { $, count } from "./dom.js";
import { searchFault } from "./fault.js";
import { rulesOf } from "./scene.js";
import { jump, lastCall, readIndex, set, state, trace } from "./session.js";

const TILE = 16;
const INDEX_MILLIS = 200;
let scene;
/** What the search for the screenshot's frame has found. */
let finding = {};

export const otherName = ({ compare }) => ({ profile: trace.otherProfile, original: "unedited", screenshot: "screenshot" })[compare];

const pixelAt = (place) => [place % scene.picture.width, Math.floor(place / scene.picture.width)];

const placeOf = (pixel) => (pixel ? pixel[1] * scene.picture.width + pixel[0] : -1);

export function showComparison(next) {
  scene = next;
  const { problem, places = [] } = scene.difference ?? {};
  const rank = places.indexOf(placeOf(scene.pixel)) + 1;
  const differing = places.length === 1 ? "1 pixel differs" : `${count(places.length, "pixel")} differ`;
  $("comparison").hidden = !scene.compare;
  $("differences").textContent = problem ? "" : places.length ? differing : "No pixel differs";
  $("difference-rank").textContent = rank ? `no. ${rank.toLocaleString("en")}` : "";
  $("previous-difference").disabled = $("next-difference").disabled = !places.length;
  $("screenshot-rules").hidden = scene.compare !== "screenshot";
  $("show-rules").ariaPressed = Boolean(scene.ignore || (scene.compare === "screenshot" && (scene.tolerance || scene.rgb565)));
  $("rgb565").checked = scene.rgb565;
  for (const name of ["tolerance", "ignore"]) if (document.activeElement !== $(name)) $(name).value = scene[name] ?? "";
  notify(problem ?? [scene.compare === "screenshot" && scene.frame === finding.frame && finding.text, advice(scene)].filter(Boolean).join(" "));

  if (finding.call === scene.call && finding.screenshots === scene.screenshots) {
    finding.call = null;
    finding.pixel = places.length && pixelAt(typicalPlace(places));
    if (finding.pixel) set({ pixel: finding.pixel, tab: "pixel" });
  } else if (scene.history && scene.pixel === finding.pixel) {
    // The search keeps the server busy, so it waits until the pixel's history is here.
    finding.pixel = null;
    if (!trace.stream) searchFault(scene);
  }
}

/** Points to the rule that would help, where a screenshot differs for a cause that is not in the drawing. */
function advice({ compare, picture, difference: { places = [], inStoredBits } = {} }) {
  if (compare !== "screenshot" || !places.length) return "";
  if (!inStoredBits) return "They differ only in bits that the card does not store: see Rules.";
  return places.length > picture.color.length / 2 ? "Most pixels differ. For a JPEG, set a tolerance in Rules." : "";
}

function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

/** Returns a pixel from the middle of where the differences are densest. One at their edge might belong to a neighbour. */
function typicalPlace(places) {
  const { width } = scene.picture;
  const tiles = [...Map.groupBy(places, (place) => Math.floor(place / width / TILE) * width + Math.floor((place % width) / TILE)).values()];
  const middle = (items) => items[items.length >> 1];
  const most = Math.max(...tiles.map((tile) => tile.length));
  const tile = middle(tiles.filter(({ length }) => length === most));
  return tile[Math.min(tile.length - 1, (tile.length + TILE) >> 1)];
}

export function goToDifference(direction) {
  const places = scene.difference?.places;
  if (!places?.length) return;
  const here = placeOf(state.pixel);
  const place = direction > 0 ? (places.find((each) => each > here) ?? places[0]) : (places.findLast((each) => each < here) ?? places.at(-1));
  set({ pixel: pixelAt(place), tab: "pixel" });
}

export const ignore = (region) => set({ ignore: [state.ignore, region].filter(Boolean).join(";") });

async function findFrame(name) {
  const wasIndexed = trace.progress.done;
  notify(`Looking for the frame of ${name}…`);
  let nearest = await get("nearest", rulesOf(state));
  if (!nearest.isExact && !wasIndexed) {
    while (!trace.progress.done) await new Promise((resolve) => setTimeout(resolve, INDEX_MILLIS));
    nearest = await get("nearest", rulesOf(state));
  }
  await readIndex();
  return nearest;
}

async function openScreenshot(file) {
  if (!file) return;
  trace.screenshot = await post("screenshot", { name: file.name }, file);
  const { frame, isExact } = await findFrame(file.name);
  const [call, screenshots] = [frame < 0 ? state.call : lastCall(frame), state.screenshots + 1];
  finding = { call, frame, screenshots, text: `${file.name} ${isExact ? "matches" : "is nearest to"} frame ${frame}.` };
  jump({ call, screenshots, compare: "screenshot", side: "difference", whole: "on", view: "color", buffer: "", heat: "", playing: false });
}

$("screenshot").onchange = ({ target }) => {
  const [file] = target.files;
  // Otherwise choosing the same file again, after it has changed, would send no event.
  target.value = "";
  return openScreenshot(file);
};
$("open-screenshot").onclick = () => $("screenshot").click();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  return openScreenshot(event.dataTransfer.files[0]);
});
$("previous-difference").onclick = () => goToDifference(-1);
$("next-difference").onclick = () => goToDifference(1);
$("rgb565").onchange = ({ target }) => set({ rgb565: target.checked ? "on" : "" });
$("tolerance").onchange = ({ target }) => target.reportValidity() && set({ tolerance: Number(target.value) || null });
$("ignore").onchange = ({ target }) => {
  const regions = target.value.replaceAll(" ", "");
  target.setCustomValidity(!regions || isRegions(regions) ? "" : "Write X,Y,WIDTH,HEIGHT, with ; between regions.");
  if (target.reportValidity()) set({ ignore: regions || null });
};
