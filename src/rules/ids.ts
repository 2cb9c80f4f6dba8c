const ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FNV_PRIME = 0x1000000000000000000013bn;
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;

/** The same 16-character document id for the same text. Stored worlds link to these ids, so the hash never changes. */
export function stableId(text: string): string {
  let hash = FNV_OFFSET;
  for (const character of text) hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  let id = "";
  for (; id.length < 16; hash /= 62n) id += ALPHABET.charAt(Number(hash % 62n));
  return id;
}
