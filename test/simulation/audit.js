// What must hold once the world is quiet. These run in the page, and read cards as a user would: by their words.

/** Gives the page `drawAfresh(message)`, and `readable()`: the cards that it is this user's job to read. */
export function equip() {
  window.drawAfresh = async (message) => {
    // A new card allows its changes a moment to arrive before it says that they have not, so time must fly.
    let clock = performance.now();
    performance.now = () => (clock += 60_000);
    return message.renderHTML().finally(() => delete performance.now);
  };
  const gmSees = ({ whisper }) => !whisper.length || whisper.includes(game.users.activeGM.id);
  window.readable = () =>
    game.messages.filter((message) => (gmSees(message) ? game.user.isActiveGM : message.isAuthor));
}

/** Clicks every Apply button that is waiting for this user, and counts them. */
export async function applyAll() {
  const buttons = [];
  for (const message of window.readable())
    buttons.push((await window.drawAfresh(message)).querySelector("[data-press=apply]"));
  return buttons.filter(Boolean).map((apply) => apply.click()).length;
}

/** The numbers on each token's sheet, by token name. */
export function readSheets() {
  const numbers = ({ system: { hp, luck, casts, attributes } }) => ({
    hp: hp.value,
    luck: luck?.value ?? 0,
    casts: casts.used,
    burns: Object.values(attributes).reduce((sum, { burns }) => sum + burns, 0),
  });
  return Object.fromEntries(canvas.scene.tokens.map(({ name, actor }) => [name, numbers(actor)]));
}

/** The sheets as they should be, if every card that is not undone did just what it says, once. */
export async function addUpCards(sheets) {
  for (const message of window.readable()) {
    const card = await window.drawAfresh(message);
    if (card.querySelector(".bb-parts.undone")) continue;
    const words = card.textContent;
    const actor = sheets[message.speaker.alias] ?? {};
    actor.luck += Number(words.includes("earns 1 Luck")) - Number(words.includes("Rerolled with Luck"));
    actor.burns += words.match(/Burned \w+: /g)?.length ?? 0;
    actor.casts += Number(card.querySelector(".bb-title small")?.textContent === "Spell");
    actor.hp -= Number(/The caster takes (\d+) damage/.exec(words)?.[1] ?? 0);
    for (const {
      children: [name, total],
    } of card.querySelectorAll(".bb-damage")) {
      const victim = sheets[name.textContent] ?? {};
      victim.hp -= Number(/^(\d+) damage/.exec(total.textContent)?.[1] ?? 0);
    }
  }
  return sheets;
}

/** Statuses that are doubled, or disagree with hit points. */
export function statusFaults() {
  return canvas.scene.tokens.contents.flatMap(({ name, actor }) => {
    const held = actor.effects.contents.flatMap(({ statuses }) => [...statuses]);
    const down = actor.system.hp.value === 0;
    const agrees =
      actor.type === "npc"
        ? held.includes("dead") === down
        : held.includes("dying") === (down && !held.includes("dead"));
    return agrees && new Set(held).size === held.length
      ? []
      : [`${name} has ${actor.system.hp.value} HP and [${held}]`];
  });
}

/** Results on this player's page that were not meant for them. */
export function leaks() {
  const isSecret = ({ blind, whisper, isAuthor }) =>
    blind || (whisper.length > 0 && !isAuthor && !whisper.includes(game.userId));
  const shown = (id) => document.querySelector(`.chat-log [data-message-id="${id}"]`);
  return game.messages.contents.flatMap((message) => {
    if (isSecret(message)) {
      const rolled = window.host.animated.some(({ messageId }) => messageId === message.id);
      return rolled || shown(message.id)?.querySelector(".bb-parts") ? [`card ${message.id} shows`] : [];
    }
    const open = game.messages.filter((other) => other.system.answers?.card === message.id && !isSecret(other));
    const told = [...(shown(message.id)?.querySelectorAll(".bb-ask") ?? [])].filter((row) =>
      /Critical|Success|Failure|Fumble|damage|Dodged/.test(row.textContent),
    );
    return told.length > open.length ? [`card ${message.id} tells of a private answer`] : [];
  });
}

export const wholeState = () =>
  JSON.stringify([game.actors, game.scenes, game.messages].map((all) => all.map((each) => each.toObject())));
