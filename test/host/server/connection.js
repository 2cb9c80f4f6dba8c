import { setTimeout as sleep } from "node:timers/promises";

/** One page's socket. It counts messages both ways, so that a test can tell when none is in flight. */
export class Connection {
  sent = 0;
  received = 0;
  #outgoing = Promise.resolve();
  #incoming = Promise.resolve();

  constructor({ socket, name, user, pageId, faults, onMessage }) {
    Object.assign(this, { socket, name, user, pageId, faults });
    socket.on("message", (text) => {
      this.#incoming = this.#after(this.#incoming, async () => {
        if (this.open) await onMessage(JSON.parse(text));
        this.received += 1;
      });
    });
  }

  get open() {
    return this.socket.readyState === this.socket.OPEN;
  }

  #after(queue, step) {
    const delay = this.faults.delay(this.faults.lag);
    return Promise.all([queue, delay && sleep(delay)]).then(step);
  }

  /** A message with a `holdFor` time leaves the queue, so that later ones can pass it. */
  send(message, holdFor = 0) {
    const text = JSON.stringify(message);
    this.sent += 1;
    if (holdFor) setTimeout(() => this.socket.send(text), holdFor);
    else this.#outgoing = this.#after(this.#outgoing, () => this.socket.send(text));
  }

  drop() {
    this.socket.terminate();
  }
}
