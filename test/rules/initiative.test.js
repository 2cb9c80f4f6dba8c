import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cardInitiative,
  cardName,
  cardOf,
  COLOR_JOKER,
  deal,
  placeAfter,
  PLAIN_JOKER,
  playersGoFirst,
  sideInitiative,
  turnOrder,
} from "../../src/rules/initiative.ts";

const order = (places) =>
  Object.entries(places)
    .map(([id, initiative]) => ({ id, name: id, initiative, player: id.startsWith("hero") }))
    .sort(turnOrder)
    .map(({ id }) => id)
    .join(" ");

test("the side die gives 1 to 3 to the enemies and 4 to 6 to the players", () => {
  expect([1, 3, 4, 6].map(playersGoFirst)).toEqual([false, false, true, true]);
});

test.each([
  [true, "heroB heroA foe"],
  [false, "foe heroB heroA"],
])("players keep their seats whichever side leads (players first: %s)", (first, expected) => {
  const [heroA, heroB, foe] = [1, 0, null].map((seat) => sideInitiative(first, seat));
  expect(order({ heroA, heroB, foe })).toBe(expected);
});

test("players win ties, and whoever has no place comes last", () => {
  expect(order({ foe: 5, heroLate: null, hero: 5, ogre: 0 })).toBe("hero foe ogre heroLate");
});

test("cards run from the colour Joker through King, 2 and Ace to the other Joker", () => {
  const cards = { plain: PLAIN_JOKER, ace: 13, two: 20, king: 133, heroKing: 130, color: COLOR_JOKER };
  const places = Object.entries(cards).map(([id, card]) => [id, cardInitiative(card, id.startsWith("hero"))]);
  expect(order(Object.fromEntries(places))).toBe("color heroKing king two ace plain");
  expect(Object.values(cards).map(cardName)).toEqual([null, "A♠", "2♣", "K♠", "K♣", null]);
});

test("every card can be read back from its place, and so can a Joker that has moved", () => {
  for (const card of deal(54, [], () => 0)) {
    for (const player of [true, false]) {
      expect(cardOf(cardInitiative(card, player))).toBe(card);
      expect(cardOf(placeAfter(cardInitiative(card, player)))).toBe(COLOR_JOKER);
    }
  }
});

test("no card is dealt twice, latecomers included", () => {
  const draws = fc.infiniteStream(fc.double({ min: 0, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.nat(54), draws, (early, stream) => {
      const random = () => stream.next().value;
      const held = deal(early, [], random);
      expect(new Set([...held, ...deal(54 - early, held, random)]).size).toBe(54);
    }),
    { seed: 4 },
  );
});
