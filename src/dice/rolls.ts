import { resolvePool, type PoolResult, type PoolRules } from "../rules/pool.ts";

/** Any roll of the system. Stored rolls are revived by class name, so neither class here may ever be renamed. */
export class BareBonesRoll extends Roll {
  /** Every face rolled, dropped ones too. */
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}

/** A pool of d6. Its rules ride in `options`, the only state that survives storage. */
export class PoolRoll extends BareBonesRoll {
  static of(dice: number, rules: PoolRules): PoolRoll {
    return new PoolRoll(dice > 0 ? `${dice}d6` : "2d6kl1", {}, { rules } as Roll.Options);
  }

  /** The faces that count: with no dice left, only the lower of the two. */
  get kept(): number[] {
    return this.dice.flatMap((die) => die.results.filter(({ active }) => active).map(({ result }) => result));
  }

  get pool(): PoolResult {
    return resolvePool(this.kept, (this.options as { rules?: PoolRules }).rules);
  }
}
