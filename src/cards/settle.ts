import { find, type Stored } from "../foundry/documents.ts";
import { askToSettle, type Approval } from "../foundry/gm.ts";
import { queue } from "../foundry/queue.ts";
import { setting } from "../foundry/settings.ts";
import {
  felledBy,
  HP,
  settleAccount,
  type Account,
  type Change,
  type Receipt,
  type Settlement,
} from "../rules/ledger.ts";
import { reachOf } from "../rules/reach.ts";
import { accountOf, asActor, receiptsOn } from "./accounts.ts";
import { changesOf } from "./kinds.ts";
import { allCards, cardMessage, isAuthorized, readCard, repliesTo, stands, type CardMessage } from "./message.ts";
import { write, type Job } from "./write.ts";

/** What this client has written for each card. Of two revisions made at once, only one keeps its `touched` list. */
const written = new WeakMap<CardMessage, string[]>();

/** The status of the fallen is a write of its own, after their HP. Until it lands, the card that felled them is not done. */
function unmarkedFall(document: Stored, account: Account, receipts: Receipt[]): Settlement | null {
  const statuses = asActor(document)?.statuses;
  if (!statuses || statuses.has("dead") || statuses.has("dying") || !felledBy(account, receipts)) return null;
  return { fields: new Map([[HP, 0]]), presences: new Map(), receipts, others: {} };
}

/** What the world still lacks of a card, worked out afresh from its parts. Nothing stored on it is taken on trust. */
export async function outstanding(message: CardMessage, approval: Approval): Promise<Job[]> {
  const { author, id } = message;
  if (!author || !isAuthorized(message)) return [];
  const wanted = (await stands(message)) ? changesOf(await readCard(message)) : [];
  const touched = [...message.system.touched, ...(written.get(message) ?? [])];
  const byUuid = new Map(touched.map((uuid): [string, Change[]] => [uuid, []]));
  for (const change of wanted) byUuid.set(change.uuid, [...(byUuid.get(change.uuid) ?? []), change]);

  return [...byUuid].flatMap(([uuid, changes]) => {
    const document = find(uuid);
    if (document?.uuid !== uuid) return [];
    const reach = (change: Change) => (document.testUserPermission(author, "OWNER") ? "open" : reachOf(change));
    const waits = (change: Change) =>
      approval !== "apply" &&
      (message.blind || (!!change.harm && setting("manualDamage")) || (reach(change) === "gm" && approval === "none"));
    const allowed = changes.filter((change) => reach(change) !== "never");
    const [account, receipts] = [accountOf(document, id), receiptsOn(document, id)];
    const settlement = settleAccount(account, allowed, receipts, waits) ?? unmarkedFall(document, account, receipts);
    return settlement ? [{ document, settlement }] : [];
  });
}

const inTurn = queue();

/**
 * Settles, on this client, as much of a card and its answers as this user may write. False if by its turn another
 * client is the active GM, since two writers would each overwrite the other's change.
 */
export function settleHere(id: string, approval: Approval = "none"): Promise<boolean> {
  return inTurn("all", async () => {
    if (game.users.activeGM?.isSelf === false) return false;
    const message = cardMessage(id);
    if (!message) return true;
    const rivals = repliesTo(message.system.answers.card).filter((other) => other !== message);
    for (const each of [message, ...repliesTo(id), ...rivals]) {
      const fallen = !(await stands(each));
      if (each !== message && !fallen) continue;
      const jobs = await outstanding(each, each === message ? approval : "none");
      written.set(each, [...(written.get(each) ?? []), ...jobs.map(({ document }) => document.uuid)]);
      await write(
        jobs.filter(({ document }) => document.isOwner),
        each.id,
      );
      // Recorded, so that an answer cannot come back to life when what displaced it is undone or deleted.
      if (fallen && !each.system.undone && game.user.isGM) await each.update({ system: { undone: true } });
    }
    return true;
  });
}

/**
 * Brings the world into line with a card. The active GM's client does the writing whenever there is one, so that two
 * cards never race for one value. Without one, a user settles what they own. Whatever is left waits, as does
 * everything while the GM's client is loading or silent.
 */
export async function settle(message: CardMessage, approval: Approval = "none"): Promise<void> {
  // Meanwhile a GM may leave or arrive, and another be in charge.
  for (let asked, gm = game.users.activeGM; gm !== asked; asked = gm, gm = game.users.activeGM) {
    const taken = await (gm?.isSelf === false
      ? askToSettle(gm, message.id, approval)
      : settleHere(message.id, approval));
    if (gm && taken) return;
  }
  const unfinished = (await outstanding(message, "none")).length > 0 || repliesTo(message.id).length > 0;
  const mayMark = message.isAuthor || game.user.isGM;
  if (unfinished && mayMark && !message.system.waiting) await message.update({ system: { waiting: true } });
}

/** For the GM who arrives to find cards waiting. */
export async function settleWaiting(): Promise<void> {
  for (const message of allCards().filter(({ system }) => system.waiting)) {
    if (await settleHere(message.id)) await message.update({ system: { waiting: false } });
  }
}
