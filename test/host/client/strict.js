// The means by which the host refuses what Foundry would not have, or would warn about.
const query = new URLSearchParams(location.search);

export const session = {
  user: query.get("user") ?? "gm",
  core: Number(query.get("core") ?? 14),
  theme: query.get("theme") === "dark" ? "dark" : "light",
  page: query.get("page") ?? "",
};

export const V14 = session.core >= 14;

export const unsupported = (name) => new Error(`${name} is not available on core ${session.core} of the test host`);

/** Names that the language itself looks for on any object. */
const PROBES = new Set(["then", "toJSON"]);

/** Reading or setting a name that the object lacks throws. */
export function strict(name, object) {
  const check = (key) => {
    if (typeof key === "string" && !(key in object) && !PROBES.has(key)) throw unsupported(`${name}.${key}`);
  };
  return new Proxy(object, {
    get(target, key) {
      check(key);
      return target[key];
    },
    set(target, key, value) {
      check(key);
      return Reflect.set(target, key, value);
    },
  });
}

/** Makes removed members throw, where they would otherwise just read as undefined. */
export function forbid(object, owner, names) {
  for (const name of names) {
    const refuse = () => {
      throw unsupported(`${owner}${name}`);
    };
    Object.defineProperty(object, name, { get: refuse, set: refuse, configurable: true });
  }
}

export function refuseKeys(object, owner, names) {
  const found = names.find((name) => object && Object.hasOwn(object, name));
  if (found) throw unsupported(`${owner} "${found}"`);
}

/** For what Foundry logs and survives. Tests fail on any console error. */
export const report = (error) => console.error(error?.stack ?? error);

/** Work in flight that a test should wait for. */
export const work = {
  count: 0,
  async track(promise) {
    work.count += 1;
    try {
      return await promise;
    } finally {
      work.count -= 1;
    }
  },
};
