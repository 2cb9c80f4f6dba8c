// Reads the creator, the shop and the spell browser, and what they leave on an actor.
import { notices, textOf, withActor } from "./table.js";

export const outfit = (page) => page.locator(".bb-outfit");
export const listed = (page) => page.locator(".bb-found .bb-name b").allInnerTexts();
export const stats = (page) => textOf(page.locator(".bb-side .bb-stats"));
export const lastNotice = async (page) => (await notices(page)).at(-1);
export const money = (page, name) => withActor(page, name, (actor) => actor.system.money);
export const itemsOf = (page, name) =>
  withActor(page, name, (actor) =>
    actor.items.contents
      .sort((a, b) => a.sort - b.sort)
      .map(({ name: item, type, system }) =>
        type === "spell" ? item : `${system.quantity} ${item}${system.equipped ? ", ready" : ""}`,
      ),
  );
export const changeItem = (page, name, item, data) =>
  withActor(
    page,
    name,
    async (actor, args) => !!(await actor.items.find((each) => each.name === args.item).update(args.data)),
    { item, data },
  );

/** Types a query, and gives the names that are then listed. */
export async function search(world, page, query) {
  await outfit(page).getByRole("searchbox").fill(query);
  await world.idle();
  return listed(page);
}
