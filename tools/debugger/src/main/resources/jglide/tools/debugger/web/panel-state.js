// The state in Glide's terms and as registers, marked where it differs from that of the last draw.
import { h, heading, hex, hint } from "./dom.js";

const MARKED = "Marked: changed since the last draw.";
const opened = new Set(["fbzColorPath"]);

export function statePanel({ details: { state, earlier } }) {
  return [
    hint(MARKED),
    heading("Equations"),
    settings(state.equations, earlier.equations, (value) => `= ${value}`),
    heading("Glide"),
    settings(state.glide, earlier.glide, (value) => value),
  ];
}

function settings(now, earlier, spell) {
  return h("dl.settings", {}, now.map(({ name, value }) => {
    const was = earlier.find((setting) => setting.name === name)?.value;
    return h(
      "div",
      { marks: { changed: was !== value } },
      h("dt", {}, name),
      h("dd", {}, spell(value), was && was !== value && h("small", {}, `was ${was}`)),
    );
  }));
}

export function registersPanel({ details: { state, earlier } }) {
  return [hint(MARKED), state.registers.map((register, i) => decoded(register, earlier.registers[i]))];
}

function decoded({ name, value, fields }, was) {
  const changed = value !== was.value;
  const remember = () => opened[opened.has(name) ? "delete" : "add"](name);
  return h(
    "details.register",
    { open: changed || opened.has(name), marks: { whole: !fields.length } },
    h("summary", { marks: { changed }, onclick: remember }, h("b", {}, name), changed && h("small", {}, `was ${hex(was.value, 32)}`), hex(value, 32)),
    fields.length > 0 && h("table.numbers", {}, fields.map((field, i) => h(
      "tr",
      { marks: { changed: field.value !== was.fields[i].value } },
      h("th", {}, field.name),
      h("td.muted", {}, field.width === 1 ? `bit ${field.shift}` : `bits ${field.shift}–${field.shift + field.width - 1}`),
      h("td", {}, field.value),
    ))),
  );
}
