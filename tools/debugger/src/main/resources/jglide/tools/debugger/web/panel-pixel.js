// A pixel's history: a row for each thing that covered it, and every value of one of them.
import { otherName } from "./compare.js";
import { callName, h, hint, link, nodes, swatch } from "./dom.js";
import { faultOf, faultText, searchText } from "./fault.js";
import { differs, entriesOf, isSame, leavingColor, overwriting, parting, readingsOf } from "./history.js";
import { auxText, colorText, distance, fields, widen } from "./pixels.js";
import { goTo, goToFrame, jump, trace } from "./session.js";
import { preview } from "./textures.js";

export function pixelPanel(scene) {
  const { history } = scene;
  if (!history) return hint("Click a pixel to see all that covered it in this frame, and every value on its way through the chip.");
  const entries = entriesOf(scene);
  const { cause, text, output } = explain(scene, entries);
  const values = h("div", { id: "readings" });
  const rows = entries.map((entry) => row(scene, entry, () => choose(entry, true)));
  const choose = (entry, moves) => {
    rows.forEach((each, i) => (each.ariaCurrent = entries[i] === entry));
    values.replaceChildren(...nodes([entry && readings(scene, entry, output)]));
    if (moves && entry.call !== scene.call) goTo(entry.call);
  };
  choose(entries.find(({ call }) => call === scene.call) ?? cause ?? entries.findLast(({ own }) => change(own) > 0) ?? entries.at(-1), false);
  return [result(scene), text && h("p.note", { id: "cause" }, text), entries.length ? h("div.events", {}, rows) : hint("Nothing covered it in this frame."), values];
}

function result(scene) {
  const { history: { x, y, frame, final }, otherHistory, other, picture } = scene;
  const otherColor = otherHistory?.final.rgb565 ?? other?.color[y * picture.width + x];
  const line = (id, color, text, bad) => h("div", { id, marks: { bad } }, swatch(widen(color)), h("code", {}, `${colorText(color)}${text}`));
  return h(
    "div.result",
    {},
    h("strong", {}, `Pixel ${x},${y} at the end of frame ${frame}`),
    line("final", final.rgb565, `, ${auxText(picture, final.aux)}`, false),
    otherColor !== undefined && line("other-final", otherColor, `: ${otherName(scene)}`, otherColor !== final.rgb565),
  );
}

const callLink = ({ call }) => link(`call ${call}`, () => goTo(call));

function explainScreenshot(scene, entries) {
  const { history: { x, y, final }, other, difference, picture } = scene;
  const place = y * picture.width + x;
  if (!difference.places.includes(place) || other.color[place] === final.rgb565) return {};
  const fault = faultOf(scene);
  if (fault) return { cause: entries.find(({ call }) => call === fault.call), text: faultText(fault) };
  const clue = clueTo(other, place, entries);
  return trace.stream ? clue : { ...clue, text: [clue.text, " ", searchText(scene)] };
}

/** A screenshot has only the final colour, so this can only point to where the pixel last had that colour. */
function clueTo(other, place, entries) {
  const last = entries.findLast(({ own }) => change(own) > 0);
  const stage = last && leavingColor(last.own, other.rgb[place]);
  if (stage) {
    const { output, nextUnit } = stage;
    return { cause: last, output, text: [`The screenshot has the output of ${output.unit} in `, callLink(last), ", so the stage that differs may be ", h("b", {}, nextUnit), "."] };
  }
  const cause = overwriting(entries, other.color[place]);
  if (cause) return { cause, text: ["The screenshot has the value from before ", callLink(cause), ", so it may lack that draw."] };
  return last ? { cause: last, text: ["No stage has the screenshot's colour. Start with the texture and the state of ", callLink(last), ", the last to change the pixel."] } : {};
}

/** Returns a sentence on why the other picture differs here, and the entry that it is about. */
function explain(scene, entries) {
  if (scene.other?.rgb) return explainScreenshot(scene, entries);
  const { frame } = scene;
  const found = scene.otherHistory && parting(scene, entries);
  if (!found) return {};
  const { entry, reading, otherReading, isCarriedOver } = found;
  if (!entry) return { text: ["It already differed when this frame began. ", frame > 0 && link("Go to the frame before", () => goToFrame(frame - 1))] };
  const how = !entry.own || !entry.other ? `, which covers this pixel only ${entry.own ? "here" : `in the ${otherName(scene)} trace`}.` : `, at ${reading.unit}: ${reading.name} is ${reading.text}, and ${otherName(scene)} has ${otherReading.text}.`;
  return { cause: entry, text: [isCarriedOver ? "It already differed when this frame began, and differs anew with " : "The difference begins with ", callLink(entry), how] };
}

/** Returns how far an event moved the colour, from 0 to 255. */
const change = (event) => (event ? distance(widen(event.before.rgb565), widen(event.after.rgb565)) : 0);

function changeText({ before, after }, picture) {
  if (before.rgb565 === after.rgb565) return before.aux === after.aux ? "no change" : `${picture.auxName} only`;
  const was = fields(before.rgb565);
  return fields(after.rgb565).map((value, i) => `${value < was[i] ? "−" : "+"}${Math.abs(value - was[i])}`).join(" ");
}

function texturesOf({ outline }, call) {
  return outline.batches.findLast(({ first }) => first <= call).textures.map((id) => preview(outline.previews[id]));
}

function row(scene, entry, onclick) {
  const { call, own, other, unedited } = entry;
  const event = own ?? unedited ?? other;
  const outcome = own?.outcome ?? (unedited ? "switched off" : `only in ${otherName(scene)}`);
  return h(
    "div.event",
    { role: "option", title: event.text, onclick, marks: { later: call > scene.shownCall, differs: scene.otherHistory && differs(entry), idle: !change(own) } },
    h("span.number", {}, call),
    own?.kind === "triangle" && texturesOf(scene, call),
    h("b", {}, event.buffer === scene.history.buffer ? event.kind : `${event.buffer} buffer`),
    own?.passed
      ? [swatch(widen(own.after.rgb565)), h("span.value", {}, fields(own.after.rgb565).join(" ")), h("span.change", { style: { backgroundSize: `${Math.min(100, change(own))}% 100%` } }, changeText(own, scene.picture))]
      : h("span.badge.bad", {}, outcome),
  );
}

function readings(scene, entry, likeScreenshot) {
  const event = entry.own ?? entry.unedited ?? entry.other;
  const others = readingsOf(entry.own && entry.other, scene.picture);
  const rows = [...readingsOf(event, scene.picture)].map(([key, reading], i, all) => {
    const { unit, name, text, rgb } = reading;
    const other = others.get(key);
    return [
      unit !== all[i - 1]?.[1].unit && h("tr.unit", {}, h("th", { colSpan: 2 }, unit)),
      h("tr", { marks: { changed: !isSame(reading, other) } }, h("th", {}, name === "aux" ? scene.picture.auxName : name), h(
        "td",
        {},
        Number.isInteger(rgb) && swatch(rgb),
        text.replace(/ (in|=) /g, " $1\u00a0"),
        reading === likeScreenshot && h("small.bad", {}, "as in the screenshot"),
        !isSame(reading, other) && h("small", {}, `${otherName(scene)}: ${other.name === name ? "" : other.name + " "}${other.text}`),
      )),
    ];
  });
  const open = (tab, text) => h("button", { id: `its-${tab}`, onclick: () => jump({ call: entry.call, tab, texture: null }) }, text);
  return [
    h("p", {}, h("strong", {}, `${entry.call} ${callName(event.text)}`)),
    h("div.actions", {}, event.readings.some(({ unit }) => unit.startsWith("TMU")) && open("textures", "Its texture"), open("state", "Its state"), open("whatif", "Change it")),
    !entry.own && hint("These are its values where it does cover the pixel."),
    h("table", {}, rows),
  ];
}
