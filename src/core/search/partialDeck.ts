/**
 * What the branches taken so far say about the starting deck: for each place, the place of the last
 * card of its color, or undefined while the card is face down.
 */
export type PartialDeck = readonly (number | undefined)[];

export function undecidedDeck(n: number): PartialDeck {
  return Array.from({ length: n }, () => undefined);
}

/**
 * The deck after one more branch, counted as `Tree.branchesOf` lists them. The card on top is the
 * first undecided one, and the unplayed cards are the deck from there on. So the k-th branch says
 * that its color ends k places later.
 */
export function decide(deck: PartialDeck, branch: number): PartialDeck {
  const top = deck.indexOf(undefined);
  const last = top + branch;
  return deck.with(top, last).with(last, last);
}

/**
 * The lexicographically first way to finish a deck. An undecided card may take any color that ends
 * after it, and takes the smallest. Past the end of them all, the rest share one new color.
 */
export function smallestDeck(deck: PartialDeck): number[] {
  /** Where each color ends, in order of first appearance. */
  const ends: number[] = [];
  return deck.map((decided, place) => {
    const end = decided ?? ends.find((other) => other >= place) ?? deck.length;
    if (!ends.includes(end)) ends.push(end);
    return ends.indexOf(end);
  });
}
