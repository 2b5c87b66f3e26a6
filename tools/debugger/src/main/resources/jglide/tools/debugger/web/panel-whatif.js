// Switches a call off or edits it, lists the edits, and saves them as a trace.
import { download } from "./api.js";
import { callName, count, h, heading, hint, link } from "./dom.js";
import { edit, goTo, trace } from "./session.js";

/** By call: the texts that have been typed and not applied, and why they were refused. */
const drafts = new Map();

export function whatIfPanel(scene) {
  return [heading(`Change ${trace.stream ? "step" : "call"} ${scene.call}`), form(scene), heading("Edits"), editList(scene.edits)];
}

function form({ details: { listed, complaints }, arguments: texts, edits, call }) {
  const draft = drafts.get(call) ?? { texts: {}, problem: "" };
  const problem = h("p.bad", { id: "edit-problem", role: "alert" }, draft.problem);
  const send = async (action) => {
    // State shows only in what is drawn after it, so the picture goes to the frame's end.
    const patch = listed.kind === "state" && action !== "restore" ? { whole: "on" } : {};
    const refusal = await edit(action, call, JSON.stringify(draft.texts), patch).catch(({ message }) => ({ cause: message }));
    problem.textContent = draft.problem = refusal?.cause ?? "";
    if (!refusal && action !== "off") drafts.delete(call);
    fields.find(({ name }) => name === refusal?.refused)?.focus();
  };
  const fields = Object.entries(texts).map(([name, text]) => h("textarea", {
    name,
    value: draft.texts[name] ?? text,
    rows: text.length > 40 ? 4 : 1,
    spellcheck: false,
    oninput: ({ target }) => {
      draft.texts[name] = target.value;
      drafts.set(call, draft);
    },
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      send("replace");
    },
  }));
  const button = (id, label, action, disabled) => h("button", { id, disabled, onclick: () => send(action) }, label);
  return [
    h("pre", {}, trace.stream ? listed.text : callName(listed.text)),
    fields.map((field) => h("label.argument", {}, field.name, field)),
    h(
      "div.actions",
      {},
      fields.length > 0 && button("apply", "Apply", "replace", false),
      button("off", "Switch off", "off", listed.kind === "swap" || edits[call] === "off"),
      button("restore", "Restore", "restore", false),
    ),
    problem,
    complaints.map((complaint) => h("p.bad.complaint", {}, `Glide refuses this call. ${complaint}`)),
  ];
}

function editList(edits) {
  const calls = Object.keys(edits).map(Number);
  if (!calls.length) return hint("None yet. An edit holds for all later frames, and never changes the file.");
  const problem = h("p.bad", { id: "save-problem", role: "alert" });
  const name = `${trace.name.replace(/(\.\w+)?(\.gz)?$/, "")}-edited.gtrace`;
  const save = () => download("save", {}, name).then(() => "", ({ message }) => `Nothing was saved: ${message}`).then((text) => (problem.textContent = text));
  return [
    calls.map((call) => h("div.actions", {}, link(call, () => goTo(call)), h("span.badge", {}, edits[call]), link("Restore", () => edit("restore", call)))),
    h("div.actions", {}, h("button", { id: "save", onclick: save }, "Save as a trace")),
    problem,
    hint("The saved trace leaves out the expectations after the first edit."),
    trace.progress.problem && hint(`It has the ${count(trace.progress.frames, "frame")} before the damage.`),
  ];
}
