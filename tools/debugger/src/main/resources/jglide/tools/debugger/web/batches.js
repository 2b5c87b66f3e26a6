// Folds a frame's calls into batches, and makes the line that heads each.
import { bytes, count, h } from "./dom.js";
import { lastCall, trace } from "./session.js";
import { preview } from "./textures.js";

/** A frame with no more calls than this starts unfolded. */
const FEW_CALLS = 40;

/** What a heading calls a change to each Glide setting, the most telling first. */
const TOPICS = [
  ["texture", /^grTexSource/],
  ["blend", /^grAlphaBlend/],
  ["combine", /Combine|Lighting/],
  ["palette", /^grTexDownloadTable/],
  ["depth", /^grDepth/],
  ["fog", /^grFog/],
  ["alpha test", /^grAlphaTest/],
  ["colour", /^grConstantColor/],
  ["chroma key", /^grChromakey/],
  ["sampling", /^grTex(Filter|Clamp|MipMap|Lod)/],
  ["buffer", /^grRenderBuffer|^grColorMask/],
  ["clip", /^grClip|^grSstOrigin/],
  ["cull", /^grCull/],
  ["dither", /^grDither/],
  ["hints", /^grHints/],
];

/** By first call, the batches that the user has opened or closed. */
const isOpened = new Map();

/** A row of the list is a call's number, or this negative number for the heading of a batch. */
export const headingRow = (batch) => -1 - batch;

export const batchOfRow = headingRow;

export function isOpen({ outline, batch: current }, batch) {
  return isOpened.get(outline.batches[batch].first) ?? (batch === current || outline.letters.length <= FEW_CALLS);
}

export const toggle = (scene, batch) => isOpened.set(scene.outline.batches[batch].first, !isOpen(scene, batch));

/** Undoes any closing of the batch that holds the current call. */
export const reveal = (scene) => isOpen(scene, scene.batch) || isOpened.delete(scene.outline.batches[scene.batch].first);

export function rowsOf(scene) {
  const { batches, letters } = scene.outline;
  const rows = [];
  batches.forEach(({ first }, batch) => {
    rows.push(headingRow(batch));
    const end = isOpen(scene, batch) ? (batches[batch + 1]?.first ?? lastCall(scene.frame) + 1) : first;
    for (let call = first; call < end; call++) {
      if (scene.repeats || call === scene.call || letters[call - trace.starts[scene.frame]] !== "r") rows.push(call);
    }
  });
  return rows;
}

/** Returns a batch's first call that is not state, if it has one. */
export function firstDraw({ outline: { letters }, frame }, { first, draws }) {
  let call = first;
  while (draws && "rc".includes(letters[call - trace.starts[frame]])) call++;
  return call;
}

export function titleOf({ kind, draws }) {
  return { draw: count(draws, "draw"), paint: count(draws, "fill"), swap: "swap", state: "state" }[kind];
}

export function topicsOf({ changes, textureBytes }) {
  const topics = TOPICS.flatMap(([topic, pattern]) => {
    const change = changes.find(({ name }) => pattern.test(name));
    return !change ? [] : topic === "blend" ? `blend ${change.value.split(", ").slice(0, 2).join("/").replaceAll("GR_BLEND_", "").replaceAll("ONE_MINUS_", "1−")}` : topic;
  });
  return [textureBytes > 0 && `loads ${bytes(textureBytes)}`, ...topics].filter(Boolean).join(", ");
}

export function heading(scene, index, onclick) {
  const batch = scene.outline.batches[index];
  const end = scene.outline.batches[index + 1]?.first ?? lastCall(scene.frame) + 1;
  const isEdited = Object.keys(scene.edits).some((call) => call >= batch.first && call < end);
  return h(
    `div.call.batch.${batch.kind}`,
    {
      role: "option",
      ariaExpanded: isOpen(scene, index),
      ariaCurrent: index === scene.batch,
      title: [`Calls ${batch.first} to ${end - 1}`, ...batch.changes.map(({ name, value }) => `${name}: ${value}`)].join("\n"),
      onclick,
    },
    batch.textures.map((id) => preview(scene.outline.previews[id])),
    isEdited && h("span.badge", {}, "edited"),
    h("b", {}, titleOf(batch)),
    ` ${topicsOf(batch)}`,
  );
}
