import { BareBonesRoll } from "./rolls.ts";

/** Rolls the dice of one card and collects them, so that the message carries them to Dice So Nice. */
export class Cup {
  readonly rolls: Roll[] = [];

  /** Nobody types in the dice of a blind roll. */
  constructor(public blind = false) {}

  /** Dice that the user throws, or types in if they roll real ones. */
  async throw<R extends Roll>(roll: R): Promise<R> {
    await roll.evaluate({ allowInteractive: !this.blind });
    this.rolls.push(roll);
    return roll;
  }

  async faces(formula: string): Promise<number[]> {
    return (await this.throw(new BareBonesRoll(formula))).faces;
  }

  async total(formula: string): Promise<number> {
    return (await this.throw(new BareBonesRoll(formula))).total ?? 0;
  }

  /** Bookkeeping dice, such as a duration or a foe's armour: never asked for and never animated. */
  async quietly(formula: string): Promise<number> {
    return (await new BareBonesRoll(formula).evaluate({ allowInteractive: false })).total;
  }
}
