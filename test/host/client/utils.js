// foundry.utils, and what Foundry adds to the language's own objects.
import * as objects from "../common/objects.js";
import { isNewerVersion } from "../common/types.js";
import { escapeHTML, h } from "./html.js";
import { work } from "./strict.js";

/** A Map that iterates over its values. Evidence: `actor.items` throughout dnd5e module/. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in this collection`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(change) {
    return this.contents.map(change);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    for (const entry of this.contents) visit(entry);
  }
  toJSON() {
    return this.contents;
  }
}

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    if (timer) clearTimeout(timer);
    else work.count += 1;
    timer = setTimeout(() => {
      timer = undefined;
      work.count -= 1;
      callback.apply(this, args);
    }, delay);
  };
}

const SORT_STEP = 100_000;

/** Evidence: dnd5e module/applications/actor/api/base-actor-sheet.mjs. */
export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const before = sortBefore ?? (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const order = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  const at = order.includes(target) ? order.indexOf(target) + (before ? 0 : 1) : order.length;
  const low = order[at - 1]?.[sortKey] ?? (order[at]?.[sortKey] ?? 2 * SORT_STEP) - 2 * SORT_STEP;
  const high = order[at]?.[sortKey] ?? low + 2 * SORT_STEP;
  if (high - low > 1) return [{ target: source, update: { [sortKey]: Math.round((low + high) / 2) } }];
  return order
    .toSpliced(at, 0, source)
    .map((entry, place) => ({ target: entry, update: { [sortKey]: (place + 1) * SORT_STEP } }));
}

/** Evidence: general knowledge only. */
function saveDataToFile(data, type, filename) {
  h("a", { href: URL.createObjectURL(new Blob([data], { type })), download: filename }).click();
}

const { deepClone, expandObject, flattenObject, getProperty, isEmpty, mergeObject, randomID, setProperty } = objects;

export const utils = {
  Collection,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  isNewerVersion,
  mergeObject,
  performIntegerSort,
  randomID,
  saveDataToFile,
  setProperty,
};

// Evidence: dnd5e module/documents/actor/actor.mjs.
Math.clamp = (value, low, high) => Math.min(high, Math.max(value, low));
