// Trouble that a test can switch on. The same seed gives the same delays.

export class Faults {
  #state = 1;
  #failures = [];

  /** The longest delay, in milliseconds, added to each message in each direction. Order is kept. */
  lag = 0;

  /** The longest extra delay for a query's reply, which lets later replies overtake it. */
  reorder = 0;

  seed(value) {
    this.#state = value >>> 0;
  }

  delay(longest) {
    if (!longest) return 0;
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return (this.#state / 2 ** 32) * longest;
  }

  /**
   * Fails the next write that matches `user`, `action` and `type`, after letting `skip` of them through.
   * `when` is "before" (nothing is stored) or "after" (stored and broadcast, but the writer gets an error).
   * With `drop`, the writer loses its connection instead and never hears back.
   */
  failWrite({ when = "before", skip = 0, drop = false, ...match } = {}) {
    this.#failures.push({ when, skip, drop, match });
  }

  failureFor(write) {
    const matching = this.#failures.filter(({ match }) =>
      Object.entries(match).every(([key, value]) => write[key] === value),
    );
    const failure = matching.find((candidate) => candidate.skip-- <= 0);
    this.#failures = this.#failures.filter((other) => other !== failure);
    return failure;
  }

  clear() {
    this.lag = this.reorder = 0;
    this.#failures = [];
  }
}
