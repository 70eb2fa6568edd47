/** A note for an editor of the OEIS, whose entries are plain ASCII. */
import { DECK_LIMIT } from '../puzzles/colors/deck';
import { OEIS_GAP } from '../puzzles/colors/gap';
import {
  ADDED,
  BLOCK,
  FIRST_DECKS,
  formula,
  FORMULA_FROM,
  GROWN_UP_TO,
  LAST_EXACT,
} from './bestKnown';
import { checkClaim, observation } from './claims';
import { entryFormat, formatRows, sequenceLine } from './formats';
import { type ListedRow, listRows, termsOf } from './listing';
import { PUBLISHED_TERMS } from './published';
import { type Measure, MEASURES, type SearchRow, SEQUENCES } from './row';

const TITLES: Record<Measure, string> = {
  cycle: 'the longest cycle',
  transient: 'the longest transient',
  firstRepeat: 'the latest first repeat',
};

const SOURCES: Record<ListedRow['source'], string> = {
  searched: 'searched on this device',
  earlier: 'found earlier by Deckstep',
};

const definitions = (
  gap: number,
): string => `A deck is a row of n colored cards. Number its places from 0 at the top.
Let k be the place of the last card with the top card's color, so that k = 0
if there is no other. A move takes the top card out and puts it back at place
min(k + ${gap}, n - 1).

Decks are equal when their colors are. The transient is the number of moves
before the first deck that comes back, the cycle is the number of moves that
it takes to come back, and the first repeat is their sum.

Decks are written top card first. Colors are numbered by first appearance,
0 to 9 and then a, b, c and so on.`;

function newTerms(measure: Measure, rows: ListedRow[]): string {
  const format = entryFormat(measure);
  const width = Math.max(...rows.map((row) => format.line(row).length));
  const lines = rows.map((row) => `${format.line(row).padEnd(width)}  ${SOURCES[row.source]}`);
  return [`${SEQUENCES[measure]}, ${TITLES[measure]}:`, format.heading, ...lines].join('\n');
}

function formulaDeck(deck: string): string {
  const { transient, firstRepeat } = formula(deck.length);
  return `${deck.length}  ${String(transient).padStart(9)}  ${String(firstRepeat).padStart(12)}  ${deck}`;
}

/** The new terms, the theorems and the conjecture, each under a heading that says which it is. */
function publishedMoveNote(searched: readonly SearchRow[]): string {
  const rows = listRows(searched, OEIS_GAP).filter(({ n }) => n > PUBLISHED_TERMS);
  return `Note on A360360, A360361 and A360362, from Deckstep

${definitions(OEIS_GAP)}


1. COMPUTED: new terms, by exhaustive search

Each deck is the lexicographically first that reaches its term. A second
method, which plays every deck, confirms n = 15. The later terms rest on one
search, and playing their decks confirms each as a lower bound.

${MEASURES.map((measure) => newTerms(measure, rows)).join('\n\n')}


2. PROVED: the two conjectures of A360360

Every cycle length is a power of 2.
A360360(n) = 2^floor((n-1)/2), unless n = 2.

The proof is Deckstep's own, and has not been peer reviewed. In outline:

Call a card last if its color does not occur below it. The head is the top of
the deck down to the highest last card, whose color is c. A move is a pass if
the top card is not c. Otherwise it is a swap if the card under the head is
last, and a hop if it is not. A pass shortens the head by 1, a hop lengthens
it by 1, and a swap keeps its length.

On a cycle of several colors no two neighbors in the head match, so a pass
follows each hop, and the cycle has only swaps, or hops and passes in turn.
With only swaps, the deck is cdcd...cd over still cards, and its cycle is 2.
Otherwise c takes every second place in the head, and removing its cards
leaves a deck on a cycle of half the length. Repeat, down to a cycle of 1 or 2.

For a cycle of 2^k with k >= 2, each color so removed, except the first, has
2 cards or more. What is left has 4 or more if it swaps, and 3 or more if it
is one color. So n >= 2k + 1. To reach the bound, start from 0101, and again
and again put a card of a new color on each of the top 2 cards, or at the end
on the top card alone if n is odd. Each such color doubles the cycle.


3. CONJECTURED, NOT PROVED: a formula for A360361 and A360362

For n >= ${FORMULA_FROM}, where c(0), ..., c(9) are ${ADDED.join(', ')}:

A360361(n) = 2*A360361(n-2) + c(n mod 10)
A360362(n) = A360361(n) + 2^(floor(n/2)-1)

Past n = ${LAST_EXACT} these values are lower bounds. They are not terms, and do not
belong in a b-file. The evidence:

- The formula gives the computed terms for n = ${FORMULA_FROM} to ${LAST_EXACT}.
- A search that is not exhaustive finds the formula's values, and no higher,
  for n = ${LAST_EXACT + 1} to ${GROWN_UP_TO}: deckstep search ${GROWN_UP_TO} --method grow
- The decks below reach it. For each ten more cards, add ${BLOCK} at the
  bottom, in five new colors. That has been checked up to n = ${DECK_LIMIT}.

 n  transient  first repeat  deck
${FIRST_DECKS.map(formulaDeck).join('\n')}
`;
}

function observed(rows: readonly SearchRow[], gap: number): string {
  const { holdsUpTo, failsAt } = checkClaim(observation(gap), rows);
  const claim = gap === 0 ? 'is 1' : `is a multiple of ${gap + 1}, or else divides n`;
  return failsAt
    ? `For n = ${failsAt}, not every cycle length ${claim}.`
    : `For n = 1 to ${holdsUpTo}, every cycle length ${claim}.`;
}

/** The move, its three sequences, and what their rows show of the cycles. */
function otherMoveNote(searched: readonly SearchRow[], gap: number): string {
  const rows = termsOf(listRows(searched, gap));
  const sequence = (measure: Measure): string =>
    `For n = 1, 2, ..., ${TITLES[measure]} of any deck of n cards:
${sequenceLine(measure, rows)}

${formatRows(entryFormat(measure), rows)}`;
  return `Note on three sequences of a card move with a gap of ${gap}, from Deckstep

${definitions(gap)}


1. COMPUTED: terms, by exhaustive search

Each deck is the lexicographically first that reaches its term. The terms
rest on one search, and playing their decks confirms each as a lower bound.

${MEASURES.map(sequence).join('\n')}
The cycle lengths that occur, for each n:
${rows.map(({ n, cycleLengths }) => `${n}: ${cycleLengths.join(', ')}`).join('\n')}


2. OBSERVED, NOT PROVED

${observed(rows, gap)}
`;
}

export const oeisNote = (searched: readonly SearchRow[], gap: number): string =>
  gap === OEIS_GAP ? publishedMoveNote(searched) : otherMoveNote(searched, gap);
