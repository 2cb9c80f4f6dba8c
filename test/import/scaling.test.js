import { expect, test } from "vitest";
import { toEssence } from "../../src/import/scaling.ts";

test.each([
  ["L moths follow you.", "Essence moths follow you."],
  ["A ditch L×10ft long.", "A ditch Essence × 10ft long."],
  ["Level+1 doors open for Level x 2 turns.", "Essence + 1 doors open for Essence × 2 turns."],
  ["You and Level friends shrink.", "You and Essence friends shrink."],
  ["It lifts up to Level stones.", "It lifts up to Essence stones."],
  ["Heal HP equal to your caster level.", "Heal HP equal to your Essence."],
  ["Add the caster's level.", "Add the caster's Essence."],
  ["Lasts 10mins/level.", "Lasts Essence × 10 mins."],
  ["Deals 1d4 per level of cold damage.", "Deals Essence × 1d4 of cold damage."],
  ["1 round/level", "Essence rounds"],
  ["100 ft. + 10 ft./level", "100 ft. + Essence × 10 ft."],
  ["Deals 1d6 damage per caster level.", "Deals Essence × 1d6 damage."],
  ["Deals 1d6/level damage.", "Deals Essence × 1d6 damage."],
  ["One creature per two levels sleeps.", "Essence / 2 creatures sleeps."],
  ["6 turns +1 per level of the caster", "6 turns +Essence"],
  ["Bones with HD/level rise.", "Bones with HD per point of Essence rise."],
])("%s", (text, scaled) => {
  expect(toEssence(text)).toBe(scaled);
  expect(toEssence(scaled)).toBe(scaled);
});

test.each([
  "Cancels a Level 2 spell.",
  "A 3rd Level spell or lower.",
  "The water level drops.",
  "An L-shaped wall of 5 L water.",
  "Spell Level: 3",
  "Deals 1d6 per spell level.",
  "Mends 2d4 per level of the spell.",
  "Costs 5 teeth per level of the victim.",
  "Add 1d4 for each level above 2nd.",
  "Gain 3 HP per level drained.",
  "Gain 3 HP per Level drained.",
  "Takes 1 hour per level the target has.",
])("%s stays as it is", (text) => expect(toEssence(text)).toBe(text));
