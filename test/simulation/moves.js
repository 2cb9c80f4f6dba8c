// What a user does in the simulation. These run in the page, and return without waiting, so that actions overlap.

/** `picks` are three numbers from 0 to 1 that choose among whatever the page offers just then. */
export async function makeMove({ move, picks: [first, second, third], twice }) {
  const pick = (list, by) => list[Math.floor(by * list.length)];
  const press = (button) => {
    button?.click();
    if (twice) button?.click();
    return !!button;
  };
  const tokens = canvas.scene.tokens.contents;
  const own = pick(
    tokens.filter((token) => token.isOwner && (!game.user.isGM || second < 0.2 || !token.actorLink)),
    first,
  );
  const foes = tokens.filter((token) => token !== own && (second > 0.85 || token.actorLink !== own.actorLink));
  window.host.target(third < 0.15 ? [] : [...new Set([pick(foes, third).name, pick(foes, third ** 2).name])]);

  if (move === "card") {
    const recent = [...document.querySelectorAll(".chat-log .bb-card")].slice(-12);
    const buttons = recent.flatMap((card) => [...card.querySelectorAll("button")]);
    const others = buttons.filter(({ dataset }) => dataset.press !== "undo");
    return press(pick(second < 0.25 ? buttons : others, first));
  }
  if (move === "sheet") {
    for (const app of foundry.applications.instances.values()) if (app.document && app !== own.actor.sheet) app.close();
    const { element } = own.actor.sheet.rendered ? own.actor.sheet : await own.actor.sheet.render({ force: true });
    const commands = ["attack", "attack", "attack", "attack", "cast", "check", "status", "passRound", "deathSave"];
    const buttons = commands.flatMap((command) => [...(element?.querySelectorAll(`[data-command=${command}]`) ?? [])]);
    return press(pick(buttons, (second * 997) % 1));
  }
  if (move === "mode") return !!(await window.host.setMode(pick(["public", "public", "gm", "blind", "self"], first)));
  if (move === "delete") {
    const spares = tokens.filter(({ name }) => name.startsWith("Spare"));
    const daggers = game.actors.contents.flatMap(({ items }) => items.filter(({ name }) => name === "Dagger"));
    // The audit adds up cards, so it can spare only one that will never change anything itself: an enemy's aimed attack.
    const isThreat = ({ system: { parts = [], touched } }) =>
      parts.some(({ manner }) => manner === "npc") && parts.some(({ kind }) => kind === "target") && !touched.length;
    const threats = game.messages.filter(isThreat).slice(-3);
    const doomed = pick(pick([spares, daggers, threats], first), second);
    doomed?.delete().catch(() => null);
    return !!doomed;
  }
  throw new Error(`No move is called ${move}`);
}

/** Makes every die on this page follow a seed. */
export function seedDice(seed) {
  let state = seed;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
