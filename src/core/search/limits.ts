export const METHODS = ['lazy', 'every-deck'] as const;
export type Method = (typeof METHODS)[number];

/** The memo's keys hold 23 cards, and four bit planes hold the 16 colors of 16 cards. */
export const MAX_CARDS: Record<Method, number> = { lazy: 23, 'every-deck': 16 };

/** The longest run that the search can record. Real ones stay far below it. */
export const MAX_MOVES = 0xffff;

/** The search could not go on and stay exact. Only the command line shows the message. */
export class SearchError extends Error {
  override readonly name: string = 'SearchError';
}

export class MemoryError extends SearchError {
  override readonly name = 'MemoryError';
}

export function checkCards(n: number, method: Method): void {
  if (!Number.isInteger(n) || n < 1 || n > MAX_CARDS[method]) {
    throw new SearchError(`The ${method} method searches 1 to ${MAX_CARDS[method]} cards.`);
  }
}
