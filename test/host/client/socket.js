// The page's line to the server. Everything that crosses it is JSON.
import { report, session } from "./strict.js";

const handlers = {};
const waiting = new Map();
let socket;

export const traffic = { sent: 0, received: 0, online: false };

export function onMessage(kind, handler) {
  handlers[kind] = handler;
}

export function send(kind, body) {
  const id = ++traffic.sent;
  if (traffic.online) socket.send(JSON.stringify({ kind, id, body }));
  return id;
}

/** Resolves once this page has applied the reply. With the connection lost it never settles, as in Foundry. */
export const request = (kind, body) =>
  new Promise((resolve, reject) => waiting.set(send(kind, body), { resolve, reject }));

function receive({ kind, body, replyTo, result, error }) {
  const asker = waiting.get(replyTo);
  waiting.delete(replyTo);
  try {
    const applied = kind ? handlers[kind](body) : result;
    if (error === undefined) asker?.resolve(applied);
    else asker?.reject(new Error(error));
  } catch (failure) {
    report(failure);
    asker?.reject(failure);
  }
  traffic.received += 1;
}

/** Resolves with the world's data, and a function that lets in the messages held back while the page sets up. */
export function connect(onClose) {
  const { user, core, page } = session;
  socket = new WebSocket(`ws://${location.host}/?${new URLSearchParams({ user, core, page })}`);
  let held = [];
  const release = () => {
    const messages = held;
    held = null;
    messages.forEach(receive);
  };
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      if (message.kind === "welcome") {
        Object.assign(traffic, { online: true, received: 1 });
        resolve({ world: message.body, release });
      } else if (held) held.push(message);
      else receive(message);
    });
    socket.addEventListener("close", ({ reason }) => {
      traffic.online = false;
      reject(new Error(reason || "The server closed the connection"));
      onClose(reason);
    });
  });
}
