// The part of the state that the address holds, so that it survives a reload and follows Back and Forward.

/** The values of each choice; the first is its default. */
const CHOICES = {
  tab: ["call", "state", "registers", "textures", "pixel", "whatif"],
  view: ["color", "aux"],
  buffer: ["", "front", "back"],
  whole: ["", "on"],
  wire: ["", "on"],
  heat: ["", "overdraw", "depthfail"],
  repeats: ["", "on"],
  figure: ["triangles", "stateChanges", "textureBytes", "pixels"],
  compare: ["", "profile", "original", "screenshot"],
  side: ["difference", "this", "other"],
  rgb565: ["", "on"],
};

const numbers = (text) => text.split(",").map(Number);

/** The other values, which are null when absent. A zoom is the scale, and the point of the picture that is in the middle. */
const VALUES = {
  call: { pattern: /^\d+$/, parse: Number },
  pixel: { key: "at", pattern: /^\d+,\d+$/, parse: numbers },
  zoom: { pattern: /^\d+(\.\d+)?(,-?\d+(\.\d+)?){2}$/, parse: numbers },
  texture: { pattern: /^\d+$/, parse: Number },
  tolerance: { pattern: /^\d+$/, parse: Number },
  ignore: { pattern: /^(\d+,\d+,[1-9]\d*,[1-9]\d*(;|$))+$/, parse: String },
};

export const isRegions = (text) => VALUES.ignore.pattern.test(text);

export function parseAddress(hash) {
  const given = new URLSearchParams(hash);
  const choices = Object.entries(CHOICES).map(([name, values]) => [name, values.find((value) => value === given.get(name)) ?? values[0]]);
  const values = Object.entries(VALUES).map(([name, { key = name, pattern, parse }]) => [name, pattern.test(given.get(key)) ? parse(given.get(key)) : null]);
  return Object.fromEntries([...choices, ...values]);
}

export function hashOf(state) {
  const values = Object.keys(VALUES).filter((name) => state[name] !== null);
  const choices = Object.keys(CHOICES).filter((name) => state[name] !== CHOICES[name][0]);
  return "#" + [...values, ...choices].map((name) => `${VALUES[name]?.key ?? name}=${state[name]}`).join("&");
}
