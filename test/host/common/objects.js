// Object helpers that the server and the pages share. Evidence: foundry.utils.* throughout dnd5e module/.

export const isPlain = (value) =>
  value !== null && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const viaJSON = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Like Foundry's, this copies plain data only: a Set or a class instance comes back as it is. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value) ? mapValues(value, deepClone) : value;
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? at[key] : undefined), object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  const holder = keys.reduce((at, key) => (at[key] ??= {}), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, so a UUID used as a key falls apart as it does in Foundry. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value, `${prefix}${key}.`))
      : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function mergeObject(original, other = {}, options = {}) {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
    ...rest
  } = options;
  if (!isEmpty(rest)) throw new Error(`mergeObject: ${Object.keys(rest)} is not an option on both cores`);
  const merge = (target, source, mayInsert) => {
    for (const [key, value] of Object.entries(source)) {
      if (!(key in target)) {
        if (mayInsert) target[key] = value;
      } else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** Applies a write in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The smallest write that turns one object into the other. */
export function changesBetween(before, after) {
  const changes = {};
  for (const key of Object.keys(before)) {
    if (after[key] === undefined && before[key] !== undefined) changes[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    if (isPlain(value) && isPlain(before[key])) {
      const inner = changesBetween(before[key], value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(before[key]))
      changes[key] = deepClone(value);
  }
  return changes;
}

/** Foundry changes `_source` in place, so a reference taken before an update shows the new values after it. */
export function overwriteInPlace(target, source) {
  for (const key of Object.keys(target)) if (!(key in source)) delete target[key];
  for (const [key, value] of Object.entries(source)) {
    if (isPlain(value) && isPlain(target[key])) overwriteInPlace(target[key], value);
    else target[key] = value;
  }
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");

export const isId = (value) => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
