// Switches a call off or edits it, lists the edits, and saves them as a trace.
import { addressOf } from "./api.js";
import { callName, h, heading, hint } from "./dom.js";
import { edit, goTo, trace } from "./session.js";

/** Puts each argument on a line, by text, since parsing would lose a zero's sign. No string in a call has a comma. */
function spread(line) {
  let depth = 0;
  return line.replace(/[{}[\],:]/g, (mark) => {
    if (mark === ":") return ": ";
    if (mark === ",") return depth === 1 ? ",\n  " : ", ";
    if ("{[".includes(mark)) return depth++ === 0 ? "{\n  " : mark;
    return --depth === 0 ? "\n}" : mark;
  });
}

export function whatIfPanel({ moment: { step, source }, edits }) {
  const problem = h("p.bad", { id: "edit-problem", role: "alert" });
  const text = h("textarea", { id: "arguments", ariaLabel: "The call, as in a text trace", spellcheck: false, value: trace.stream ? "" : spread(source) });
  const button = (id, label, action, disabled) => h(
    "button",
    { id, disabled, onclick: () => edit(action, step.call, action === "replace" ? text.value : "").catch((error) => (problem.textContent = error.message)) },
    label,
  );
  const calls = Object.keys(edits).map(Number);
  return [
    heading(`Change ${trace.stream ? "step" : "call"} ${step.call}`),
    trace.stream ? h("pre", {}, step.text) : text,
    h(
      "div.actions",
      {},
      !trace.stream && button("apply", "Apply", "replace", false),
      button("off", `Switch ${callName(step.text)} off`, "off", step.kind === "swap" || edits[step.call] === "off"),
      button("restore", "Restore", "restore", !edits[step.call]),
    ),
    problem,
    heading("Edits"),
    calls.map((call) => h(
      "div.actions",
      {},
      h("button.link", { onclick: () => goTo(call) }, call),
      h("span.badge", {}, edits[call]),
      h("button.link", { onclick: () => edit("restore", call) }, "Restore"),
    )),
    !calls.length && hint("None yet. An edit holds for all later frames, and never changes the file."),
    calls.length > 0 && !trace.stream && [
      h("div.actions", {}, h("a.button", { id: "save", href: addressOf("save"), download: `${trace.name.replace(/(\.(jsonl|gtrace|trace|vglc))?(\.gz)?$/, "")}-edited.gtrace` }, "Save as a trace")),
      hint("The saved trace leaves out the expectations after the first edit."),
    ],
  ];
}
