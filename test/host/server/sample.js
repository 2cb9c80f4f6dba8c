// The preview's party and foes, made from the system's own packs.
import { randomID } from "../common/objects.js";
import { LEVELS } from "../common/permissions.js";
import { userId } from "./store.js";

const PARTY = [
  {
    player: "player1",
    name: "Wren Ashdown",
    attributes: { might: 1, mobility: 2, insight: 2, grit: 2, essence: 3 },
    items: {
      weapons: [/dagger/i, /staff/i],
      gear: [/ration/i, /waterskin/i, /torch/i],
      spells: [/^charm/i, /^sleep/i, /^arcane eye/i],
    },
  },
  {
    player: "player2",
    name: "Borin Flint",
    attributes: { might: 3, mobility: 2, insight: 1, grit: 3, essence: 1 },
    items: {
      weapons: [/^(?!two).*sword/i, /bow/i],
      armor: [/chain/i, /shield/i],
      gear: [/ration/i, /medical/i, /rope/i],
    },
  },
];

export function sampleWorld({ packs }) {
  const inPack = (name) => packs.find(({ metadata }) => metadata.name === name)?.documents ?? [];
  const copy = (pack, pattern) => {
    const source = inPack(pack).find(({ name }) => pattern.test(name)) ?? inPack(pack)[0];
    return source && { ...structuredClone(source), _id: randomID(), folder: null };
  };
  const carried = ([pack, patterns]) => {
    const items = patterns.map((pattern) => copy(pack, pattern)).filter(Boolean);
    if (pack === "weapons" || pack === "armor")
      for (const item of items) item.system = { ...item.system, equipped: true };
    return items;
  };
  const party = PARTY.map(({ player, name, attributes, items }) => ({
    _id: randomID(),
    name,
    type: "character",
    ownership: { default: LEVELS.LIMITED, [userId(player)]: LEVELS.OWNER },
    prototypeToken: { name, actorLink: true, disposition: 1 },
    system: {
      hp: { value: 10 + attributes.grit },
      attributes: Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, { value }])),
    },
    items: Object.entries(items).flatMap(carried),
  }));
  const foe = copy("bestiary", /goblin/i) ?? { _id: randomID(), name: "Goblin", type: "npc" };
  const token = (actor, rest) => ({ _id: randomID(), actorId: actor._id, ...rest });
  const tokens = [
    ...party.map((actor) => token(actor, actor.prototypeToken)),
    ...[1, 2, 3].map((number) => token(foe, { name: `${foe.name} ${number}`, actorLink: false, disposition: -1 })),
  ];
  return {
    actors: [...party, foe],
    scenes: [{ _id: randomID(), name: "The Old Crossroads", active: true, tokens }],
    characters: Object.fromEntries(PARTY.map(({ player }, at) => [userId(player), party[at]._id])),
  };
}
