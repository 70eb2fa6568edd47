/** All decks of n cards in lexicographic order, built without any of the search's code. */
export function allDecks(n: number): number[][] {
  if (n === 0) return [[]];
  return allDecks(n - 1).flatMap((deck) =>
    Array.from({ length: new Set(deck).size + 1 }, (_, color) => [...deck, color]),
  );
}
