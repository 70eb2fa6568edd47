/** A note for an editor of the OEIS, whose entries are plain ASCII. */
import { DECK_LIMIT } from '../puzzles/colors/deck';
import {
  ADDED,
  BLOCK,
  FIRST_DECKS,
  formula,
  FORMULA_FROM,
  GROWN_UP_TO,
  LAST_EXACT,
} from './bestKnown';
import { entryFormat } from './formats';
import { type ListedRow, listRows } from './listing';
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
export function oeisNote(searched: readonly SearchRow[]): string {
  const rows = listRows(searched).filter(({ n }) => n > PUBLISHED_TERMS);
  return `Note on A360360, A360361 and A360362, from Deckstep

Decks are written top card first. Colors are numbered by first appearance,
0 to 9 and then a, b, c and so on.


1. COMPUTED: new terms, by exhaustive search

Each deck is the lexicographically first that reaches its term. A second
method, which plays every deck, confirms n = 15. The later terms rest on one
search, and playing their decks confirms each as a lower bound.

${MEASURES.map((measure) => newTerms(measure, rows)).join('\n\n')}


2. PROVED: the two conjectures of A360360

Every cycle length is a power of 2.
A360360(n) = 2^floor((n-1)/2), unless n = 2.

The proof is in Deckstep's docs/cycles.md. It has not been peer reviewed.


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
