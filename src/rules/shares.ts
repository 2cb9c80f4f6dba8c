/** Splits whole coins evenly. Those left over go one each to the first in line. */
export const split = (total: number, ways: number): number[] =>
  Array.from({ length: ways }, (_, place) => Math.floor(total / ways) + Number(place < total % ways));
