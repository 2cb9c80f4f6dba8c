// `window.host` holds the controls that only tests and the preview use. A system never touches it.
import { loaded } from "./dice/terms.js";
import { animated, MODE_SETTING, MODES } from "./documents/message.js";
import { clipboard, start } from "./game/start.js";
import { shown } from "./page/notifications.js";
import { addToCombat, placeToken } from "./page/tokens.js";
import { traffic } from "./socket.js";
import { report, work } from "./strict.js";

/** Enough to let an action of the system get from one sign of life to the next. */
const IMPORTS_IN_A_ROW = 24;

const nativeFetch = window.fetch.bind(window);
window.fetch = (...args) => work.track(nativeFetch(...args));

// Reported from here because some errors, Handlebars' among them, reach the browser's own report without their message.
for (const type of ["error", "unhandledrejection"]) {
  window.addEventListener(type, (event) => {
    event.preventDefault();
    report(event.error ?? event.reason ?? event.message);
  });
}

function token(name) {
  const found = canvas.scene.tokens.getName(name);
  if (!found) throw new Error(`The scene has no token named ${name}`);
  return found;
}

window.host = {
  started: start(),
  /** The rolls that Dice So Nice would have animated for this user: {messageId, formula, total, faces}. */
  animated,
  /** Every notification shown: {type, message}. */
  notifications: shown,
  clipboard,
  token,
  placeToken,
  addToCombat: (names) => addToCombat(names.map(token)),
  async activity() {
    // Importing a module that is already loaded makes no request, yet waits in a queue that timers overtake.
    for (let turn = 0; turn < IMPORTS_IN_A_ROW; turn++) await import("./strict.js");
    await new Promise((resolve) => setTimeout(resolve));
    return { busy: work.count, ...traffic };
  },
  loadDice(faces) {
    loaded.faces = [...faces];
  },
  diceLeft: () => [...loaded.faces],
  setManualDice: (on) => game.settings.set("host", "manualDice", on),
  setMode: (mode) => game.settings.set("core", MODE_SETTING, MODES[mode]),
  target(names) {
    for (const targeted of game.user.targets) targeted.setTarget(false, { releaseOthers: false });
    for (const name of names) token(name).object.setTarget(true, { releaseOthers: false });
  },
  select(names) {
    for (const selected of canvas.tokens.controlled) selected.release();
    for (const name of names) {
      if (!token(name).object.control({ releaseOthers: false }))
        throw new Error(`${game.user.name} does not own ${name}`);
    }
  },
  /** Puts a token in exactly these regions, as moving it would. */
  async moveInto(name, regionNames) {
    await token(name).update({ _regions: regionNames.map((region) => canvas.scene.regions.getName(region).id) });
  },
};
