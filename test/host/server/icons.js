// The core icons that dnd5e, Crucible, Draw Steel, Shadowdark, Forbidden Lands or Shadowrun 5e are seen to use.
const NAMES =
  `anchor aura card-hand card-joker d20-black d20-grey down eye light mage-shield mystery-man shield sound stoned
  upgrade wing acid blind blood book castle combat daze deaf downgrade explosion falling fire frozen hanging-sign hazard
  invisible item-bag lightning net paralysis silenced skull sleep sun tankard target terror unconscious village`.split(
    /\s+/,
  );

const PERSON = `<circle cx="32" cy="24" r="11"/><path d="M11 58a21 20 0 0 1 42 0z"/>`;
const DIAMOND = `<path d="M32 12l20 20-20 20-20-20z"/>`;

/** A placeholder for a core icon. Foundry's own art is not ours to copy. */
export function coreIcon(path) {
  const name = /^\/icons\/svg\/(.+)\.svg$/.exec(path)?.[1];
  if (!NAMES.includes(name)) return undefined;
  const shape = name === "mystery-man" ? PERSON : DIAMOND;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64"><path fill="#4b4a52" d="M0 0h64v64H0z"/><g fill="#d9d6cc">${shape}</g></svg>`;
}
