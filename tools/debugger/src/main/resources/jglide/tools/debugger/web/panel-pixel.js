// A pixel's history. Beside another profile's or the unedited trace's, it marks each value that differs.
import { callName, count, h, hex, hint, nodes, swatch } from "./dom.js";
import { colorText, widen } from "./pixels.js";
import { goTo, trace } from "./session.js";

export function pixelPanel(scene) {
  const { history, otherHistory, other } = scene;
  if (!history) return hint("Click a pixel to see all that covered it in this frame, and every value on its way through the chip.");
  const { x, y, frame, events } = history;
  const otherName = { profile: trace.otherProfile, original: "unedited", screenshot: "screenshot" }[scene.compare];
  const otherColor = otherHistory?.final.rgb565 ?? other?.color?.[y * other.width + x];
  const twins = new Map(numbered(otherHistory?.events ?? [], (event) => event.call));
  const open = events.find((event) => event.call === scene.call) ?? events.findLast((event) => event.passed);
  return [
    h("div.result", {}, swatch(widen(history.final.rgb565)), h(
      "div",
      {},
      h("strong", {}, `Pixel ${x},${y} of frame ${frame}`),
      h("div", { id: "final" }, h("code", {}, `${colorText(history.final.rgb565)}, aux ${hex(history.final.aux, 16)}`)),
      otherColor !== undefined && h("div", { id: "other-final", marks: { bad: otherColor !== history.final.rgb565 } }, h("code", {}, `${colorText(otherColor)}: ${otherName}`)),
    )),
    hint(events.length ? `${count(events.length, "event")} in this frame, the first at the top.` : "Nothing covered it in this frame."),
    numbered(events, (event) => event.call).map(([key, event]) => card(event, otherHistory && (twins.get(key) ?? { outcome: "not covered", readings: [] }), otherName, event === open, scene)),
  ];
}

/** Pairs items with keys that also say how many of that name came before. */
function numbered(items, nameOf) {
  const seen = {};
  return items.map((item) => [`${nameOf(item)}#${(seen[nameOf(item)] = (seen[nameOf(item)] ?? 0) + 1)}`, item]);
}

function card(event, twin, otherName, open, scene) {
  const differs = twin && JSON.stringify([twin.outcome, twin.after, twin.readings]) !== JSON.stringify([event.outcome, event.after, event.readings]);
  const summary = h(
    "summary",
    { title: event.text },
    h("button.link", { title: "Go to this call", onclick: () => goTo(event.call) }, event.call),
    h("b", {}, callName(event.text)),
    differs && h("span.badge.bad", {}, "differs"),
    event.buffer !== scene.history.buffer && h("span.badge", {}, `${event.buffer} buffer`),
    h(`span.badge.${event.passed ? "good" : "bad"}`, {}, event.outcome),
    swatch(widen(event.after.rgb565)),
  );
  const details = h("details.event", { open, marks: { later: event.call > scene.call } }, summary);
  // A history may have thousands of events, so only open ones get their tables.
  const fill = () => details.open && details.childElementCount === 1 && details.append(readings(event, twin, otherName));
  details.ontoggle = fill;
  fill();
  return details;
}

function readings(event, twin, otherName) {
  const keyed = (of) => numbered([...of.readings, ...memory(of)], (reading) => `${reading.unit} ${reading.name.replace(/^texel .*/, "texel")}`);
  const others = new Map(twin && keyed(twin));
  return h("table", {}, nodes(keyed(event).map(([key, { unit, name, text, rgb }], i, all) => {
    const other = others.get(key);
    const changed = other && (other.text !== text || other.name !== name);
    return [
      unit !== all[i - 1]?.[1].unit && h("tr.unit", {}, h("th", { colSpan: 2 }, unit)),
      h("tr", { marks: { changed } }, h("th", {}, name), h(
        "td",
        {},
        Number.isInteger(rgb) && swatch(rgb),
        text,
        changed && h("small", {}, `${otherName}: ${other.name === name ? "" : other.name + " "}${other.text}`),
      )),
    ];
  })));
}

function memory(event) {
  const value = (name) => ({ unit: "Memory", name, text: `${colorText(event[name].rgb565)}, aux ${hex(event[name].aux, 16)}`, rgb: widen(event[name].rgb565) });
  return [{ unit: "Memory", name: "outcome", text: event.outcome }, ...(event.after ? ["before", "after"].map(value) : [])];
}
