// A running world: its store, and the pages connected to it.
import { Connection } from "./connection.js";
import { Faults } from "./faults.js";
import { READS, WRITES } from "./requests.js";
import { Store, userId } from "./store.js";

export class World {
  connections = new Set();
  faults = new Faults();
  writes = [];
  #queries = new Map();
  #queryCount = 0;

  constructor(options) {
    this.store = new Store(options);
  }

  get #activeIds() {
    return [...new Set([...this.connections].map(({ user }) => user._id))];
  }

  connect(socket, name, pageId) {
    const { store, faults } = this;
    const user = store.user(userId(name));
    if (!user) return socket.close(1008, `This world has no user ${name}`);
    const onMessage = (message) => this.#receive(connection, message);
    const connection = new Connection({ socket, name, user, pageId, faults, onMessage });
    this.#broadcast("presence", { userId: user._id, active: true });
    this.connections.add(connection);
    const packs = store.packs.map((pack) => store.describe(pack));
    const body = { ...store.data, packs, manifest: store.manifest, userId: user._id, active: this.#activeIds };
    connection.send({ kind: "welcome", body });
    socket.on("close", () => this.#disconnect(connection));
  }

  #disconnect(connection) {
    this.connections.delete(connection);
    const id = connection.user._id;
    if (!this.#activeIds.includes(id)) this.#broadcast("presence", { userId: id, active: false });
    for (const [queryId, { to }] of this.#queries) {
      if (to === connection) this.#answer({ queryId, error: `User [${id}] has disconnected` });
    }
  }

  #broadcast(kind, body, except) {
    for (const connection of this.connections) if (connection !== except) connection.send({ kind, body });
  }

  #receive(from, { kind, id, body }) {
    try {
      if (kind in WRITES) this.#write(from, kind, id, body);
      else if (kind in READS) from.send({ replyTo: id, result: READS[kind](this.store, body) });
      else if (kind === "query") this.#ask(from, id, body);
      else if (kind === "answer") this.#answer(body);
      else this.#broadcast(kind, body, from);
    } catch (error) {
      from.send({ replyTo: id, error: error.message });
    }
  }

  #write(from, kind, id, body) {
    const type = body.type ?? { setting: "Setting", compendium: "Compendium" }[kind];
    const entry = { user: from.name, action: body.action ?? "update", type };
    const failure = this.faults.failureFor(entry);
    const error = failure && `Planted failure to ${entry.action} ${type}`;
    if (failure?.drop) from.drop();
    if (failure?.when === "before") throw new Error(error);
    const event = WRITES[kind](this.store, from.user, body);
    this.writes.push(entry);
    this.#broadcast(kind, event, from);
    from.send({ kind, body: event, replyTo: id, error });
  }

  #ask(from, id, { userId: toId, ...query }) {
    const to = [...this.connections].find(({ user }) => user._id === toId);
    if (!to) throw new Error(`User [${toId}] is not active`);
    const queryId = ++this.#queryCount;
    this.#queries.set(queryId, { from, to, id });
    to.send({ kind: "query", body: { ...query, queryId, senderId: from.user._id } });
  }

  #answer({ queryId, result, error }) {
    const query = this.#queries.get(queryId);
    this.#queries.delete(queryId);
    query?.from.send({ replyTo: query.id, result, error }, this.faults.delay(this.faults.reorder));
  }
}
