export const INITIATIVE_KINDS = ["sides", "individual", "cards"] as const;
export type InitiativeKind = (typeof INITIATIVE_KINDS)[number];

export const playersGoFirst = (face: number): boolean => face >= 4;

/** The first side stands at 200 and the second at 100; players count down from there by seat. */
export function sideInitiative(playersFirst: boolean, seat: number | null): number {
  const first = playersFirst === (seat !== null);
  return (first ? 200 : 100) - (seat === null ? 0 : seat + 1);
}

/** What the side die said, going by the places. Any far from the two bands were typed in, and say nothing. */
export function playersLead(places: { initiative: number; player: boolean }[]): boolean {
  const inBand = (top: number) => places.filter(({ initiative }) => initiative <= top && initiative > top - 50);
  const votes = [...inBand(200).map(({ player }) => player), ...inBand(100).map(({ player }) => !player)];
  return votes.filter(Boolean).length * 2 >= votes.length;
}

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["♣", "♦", "♥", "♠"];

/** A card is a number of tenths: its rank from Ace (1) to King (13), and its suit after the point. */
export const COLOR_JOKER = 140;
export const PLAIN_JOKER = 0;
const DECK = [PLAIN_JOKER, ...RANKS.flatMap((_, rank) => SUITS.map((_, suit) => (rank + 1) * 10 + suit)), COLOR_JOKER];

/** Half a rank lets players win ties, and the suit keeps every place distinct. */
export const cardInitiative = (card: number, player: boolean): number => (card + (player ? 5 : 0)) / 10;

/** The colour Joker's holder slips in just behind another place. */
export const placeAfter = (initiative: number): number => Math.round(initiative * 100 - 5) / 100;

export function cardOf(initiative: number): number {
  const hundredths = Math.round(initiative * 100);
  if (hundredths % 10) return COLOR_JOKER;
  const tenths = hundredths / 10;
  return tenths % 10 >= 5 ? tenths - 5 : tenths;
}

/** "K♠", or null for a Joker or a number that is no card. */
export function cardName(card: number): string | null {
  const [rank, suit] = [RANKS[Math.floor(card / 10) - 1], SUITS[card % 10]];
  return rank && suit ? rank + suit : null;
}

/** Deals from the cards that nobody holds, opening another deck only when those run out. */
export function deal(hands: number, held: number[], random: () => number): number[] {
  let deck = DECK.filter((card) => !held.includes(card));
  return Array.from({ length: hands }, () => {
    if (!deck.length) deck = [...DECK];
    return deck.splice(Math.min(deck.length - 1, Math.floor(random() * deck.length)), 1)[0] ?? PLAIN_JOKER;
  });
}

export interface Place {
  initiative: number | null;
  player: boolean;
  name: string;
  id: string;
}

/** One fixed language, since every client must arrive at the same order. */
const byName = new Intl.Collator("en", { numeric: true }).compare;

export function turnOrder(a: Place, b: Place): number {
  const lead = (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity);
  return lead || Number(b.player) - Number(a.player) || byName(a.name, b.name) || (a.id < b.id ? -1 : 1);
}
