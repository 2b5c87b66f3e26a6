// Lines a pixel's history up with another, and finds where the two part.
import { auxText, colorText, distance, widen } from "./pixels.js";

/** Dithering and narrowing move an 8-bit channel by no more than this. */
const NEAR = 8;

/** Returns a map of items by their name and by how many of that name came before. */
function keyed(items, nameOf) {
  const seen = {};
  return new Map(items.map((item) => [`${nameOf(item)}#${(seen[nameOf(item)] = (seen[nameOf(item)] ?? 0) + 1)}`, item]));
}

/** Returns { call, own, other, unedited } for each event of any of the scene's histories, in order. */
export function entriesOf({ history, otherHistory, uneditedHistory, edits }) {
  const byCall = (events = []) => keyed(events, ({ call }) => call);
  const [own, other] = [byCall(history.events), byCall(otherHistory?.events)];
  const unedited = byCall(uneditedHistory?.events.filter(({ call }) => edits[call] === "off"));
  return [...new Map([...unedited, ...other, ...own])]
    .map(([key, { call }]) => ({ call, own: own.get(key), other: other.get(key), unedited: unedited.get(key) }))
    .sort((a, b) => a.call - b.call);
}

/** Returns an event's readings, and then what it did to memory, by keys that match those of the same event elsewhere. */
export function readingsOf(event, picture) {
  if (!event) return new Map();
  const stored = (name) => ({ unit: "Memory", name, text: `${colorText(event[name].rgb565)}, ${auxText(picture, event[name].aux)}`, rgb: widen(event[name].rgb565) });
  const all = [...event.readings, { unit: "Memory", name: "outcome", text: event.outcome }, stored("before"), stored("after")];
  return keyed(all, ({ unit, name }) => `${unit} ${name.replace(/\d+/g, "")}`);
}

export const isSame = (reading, other) => !other || (other.text === reading.text && other.name === reading.name);

export const differs = ({ own, other }) => JSON.stringify(own) !== JSON.stringify(other);

/**
 * Returns the entry after which the two histories' values never agree again, with its first reading that differs.
 * If they differed all along, that is the first entry whose outcomes differ, or {}. Returns null if they end the same.
 */
export function parting({ history, otherHistory, picture }, entries) {
  const part = ["rgb565", "aux"].find((name) => history.final[name] !== otherHistory.final[name]);
  if (!part) return null;
  const values = { own: history.final[part], other: otherHistory.final[part] };
  for (const entry of entries.toReversed()) {
    for (const side of ["own", "other"]) {
      if (entry[side] && (part === "aux" || entry[side].buffer === history.buffer)) values[side] = entry[side].before[part];
    }
    if (values.own === values.other) return firstDifference(entry, picture);
  }
  // A game that never clears its colours carries a difference over, and yet causes it anew in each frame.
  const entry = entries.find(({ own, other }) => own?.outcome !== other?.outcome);
  return entry ? { ...firstDifference(entry, picture, "outcome"), isCarriedOver: true } : {};
}

function firstDifference(entry, picture, name) {
  const others = readingsOf(entry.other, picture);
  const [key, reading] = [...readingsOf(entry.own, picture)].find(([key, each]) => (!name || each.name === name) && !isSame(each, others.get(key))) ?? [];
  return { entry, reading, otherReading: others.get(key) };
}

/** Returns the entry that overwrote a colour for the last time, if the pixel ever held it. */
export function overwriting(entries, rgb565) {
  return entries.findLast(({ own }) => own?.before.rgb565 === rgb565 && own.after.rgb565 !== rgb565);
}

/**
 * Looks in an event for the last unit whose output is a sought colour, as far as dithering lets one tell. Returns that
 * output, and the unit that goes on to change it.
 */
export function leavingColor({ readings, after }, rgb) {
  const outputs = readings.filter((reading) => reading.name === "output" && Number.isInteger(reading.rgb));
  const limit = Math.min(NEAR, distance(rgb, widen(after.rgb565)) / 2);
  const last = outputs.findLastIndex((output) => distance(output.rgb, rgb) <= limit);
  return last >= 0 && last + 1 < outputs.length ? { output: outputs[last], nextUnit: outputs[last + 1].unit } : null;
}
