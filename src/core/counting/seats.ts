import { folded } from '../input/text';

/** The seats of the players who have a typed name, or else of those whose names start with it. */
export function seatsNamed(names: readonly string[], typed: string): number[] {
  const text = folded(typed);
  const seatsWhere = (fits: (name: string) => boolean): number[] =>
    names.flatMap((name, index) => (fits(folded(name)) ? [index + 1] : []));
  const exact = seatsWhere((name) => name === text);
  return exact.length > 0 || !/\p{L}/u.test(text)
    ? exact
    : seatsWhere((name) => name.startsWith(text));
}

/** A seat's number, without the word that may come before it. */
export const seatNumber = (typed: string): string => folded(typed).replace(/^(player|seat)/, '');
