/** Icons that the system ships, each with the starts of the words that call for it. The first to match wins. */
export const ICON_WORDS: Record<string, string> = {
  cancel: "dispel|counter|antimagic|anti-magic|negat|nullif",
  "raise-skeleton": "undead|skeleton|zombie|corpse|necro|dead\\b|bones?\\b",
  ghost: "ghost|spirit|soul|haunt|phantas|spectr",
  "status-dead": "death|kill|slay|disintegrat|doom",
  "status-dying": "heal|cure|restor|regenerat|reviv|resurrect|blood|wound",
  "status-burning": "fire|flam|burn|scorch|blaz|inferno|ember|heat|meteor",
  "frozen-orb": "ice\\b|icy|frost|cold|freez|snow|chill|winter",
  "sun-cloud": "weather|storm|lightning|thunder|rain|wind|gust|shock",
  "status-poison": "poison|venom|acid|plague|disease|blight|rot\\b",
  "night-sleep": "sleep|slumber|dream",
  "status-invisible": "invisib|vanish|unseen|hide\\b|conceal",
  "night-sky": "dark|shadow|night|moon|stars?\\b",
  "candle-light": "light\\b|lamp|lantern|glow|sun|daylight|radian|candle",
  "feathered-wing": "fly\\b|flight|levitat|feather|wings?\\b|bird",
  portal: "teleport|portal|gate\\b|dimension|plane|blink|banish",
  "padlock-open": "lock|unlock|knock|doors?\\b",
  charm: "charm|friend|love|beguil|suggest",
  "imperial-crown": "command|dominat|geas|compel",
  terror: "fear|terror|dread|panic|fright|curse|hex\\b",
  "status-paralysis": "hold\\b|paraly|petrif|stun",
  "spider-web": "web|spider|entangl|snare",
  pentacle: "ward|protect|shield|armou?r|sanctuar|barrier|circle|bless",
  "all-seeing-eye": "detect|scry|locate|identify|sight|vision|see\\b|eyes?\\b|divin|augur|find\\b",
  brain: "mind|thought|telepath|memor|psychic|confus",
  conversation: "speak|speech|tongue|language|message|whisper|read\\b",
  "sound-waves": "sound|silen|song|shout|voice|echo",
  "domino-mask": "illus|disguis|mirror|image|glamou?r",
  "water-fountain": "water|wave|flood|river|sea\\b|tide",
  fog: "fog|mist\\b|cloud|smoke|gas",
  "earth-crack": "earth|stone|rock|mud|wall",
  "thorny-vine": "plant|tree|thorn|vine|wood|root",
  "wolf-howl": "animal|beast|polymorph|wolf|swarm|insect",
  "sands-of-time": "time\\b|slow|haste",
  "magic-portal": "summon|conjur",
  "firework-rocket": "missile|bolt|blast|ray\\b|arrow",
};

const PATTERNS = Object.entries(ICON_WORDS).map(([name, words]) => ({
  name,
  words: new RegExp(`\\b(?:${words})`, "i"),
}));

const iconIn = (text: string) => PATTERNS.find(({ words }) => words.test(text))?.name;

/** The name of an icon that suits a spell's name or, failing that, the start of its text. */
export const iconFor = (name: string, description: string): string =>
  iconIn(name) ?? iconIn(description.slice(0, 80)) ?? "type-spell";
