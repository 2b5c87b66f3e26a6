// Has the server try common faults on the draws of a pixel that differs from the screenshot, and says what it found.
import { get } from "./api.js";
import { count, h, link } from "./dom.js";
import { rulesOf } from "./scene.js";
import { goTo, set, state } from "./session.js";

function parametersOf(scene) {
  const { frame, pixel: [x, y], edition, screenshots } = scene;
  return { frame, x, y, edition, screenshots, ...rulesOf(scene) };
}

const keyOf = (scene) => JSON.stringify(parametersOf(scene));

/** Returns the last search, if it is about the scene's pixel. */
const searchOf = (scene) => (scene.faultSearch?.key === keyOf(scene) ? scene.faultSearch : null);

export const faultOf = (scene) => searchOf(scene)?.fault;

export async function searchFault(scene) {
  const key = keyOf(scene);
  set({ faultSearch: { key } });
  let ended = null;
  try {
    const [fault] = await get("fault", parametersOf(scene));
    ended = { key, fault, isDone: true };
  } finally {
    if (state.faultSearch?.key === key) set({ faultSearch: ended });
  }
}

export function faultText({ stage, change, call, scope, differing, left }) {
  const outcome = left ? `${left.toLocaleString("en")} of the ${count(differing, "pixel")} would still differ.` : "no pixel would differ.";
  const draws = scope === "FRAME" ? "every draw of the frame" : [link(`call ${call}`, () => goTo(call)), scope === "BATCH" && " and the rest of its batch"];
  return ["The stage that differs is likely ", h("b", {}, stage), ". If ", draws, ` had ${change}, ${outcome}`];
}

/** Offers a search, or says how one without a result stands. */
export function searchText(scene) {
  const search = searchOf(scene);
  if (!search) return h("button.link", { id: "search-fault", onclick: () => searchFault(scene) }, "Try common faults");
  return search.isDone ? "None of the common faults fits." : "Trying common faults…";
}
