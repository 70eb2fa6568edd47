import type { ReactNode } from 'react';
import {
  ADDED,
  BEST_KNOWN_SIZES,
  bestKnownDeck,
  BLOCK,
  formula,
  FORMULA_FROM,
  GROWN_UP_TO,
  LAST_EXACT,
} from '../../core/colors/bestKnown';
import { DECK_LIMIT } from '../../core/colors/deck';
import type { Host } from '../../player/host';
import { Box, Columns, Fold, Hint, Stack } from '../../ui/layout';
import { breakable } from './breakable';
import styles from './BestKnown.module.css';
import { DeckLink } from './DeckLink';

const Conjecture = (): ReactNode => (
  <Stack>
    <p>
      <strong>Conjecture.</strong> From {FORMULA_FROM} cards on, the longest transient is
      T(n)&nbsp;=&nbsp;2&nbsp;T(n&nbsp;−&nbsp;2)&nbsp;+&nbsp;c, and the latest first repeat is
      T(n)&nbsp;+&nbsp;2
      <sup>⌊n/2⌋−1</sup>.
    </p>
    <table aria-label="The formula’s c" className={styles.added}>
      <tbody>
        <tr>
          <th scope="row">n ends in</th>
          {ADDED.map((_, digit) => (
            <td key={digit}>{digit}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">c</th>
          {ADDED.map((added, digit) => (
            <td key={digit}>{added}</td>
          ))}
        </tr>
      </tbody>
    </table>
  </Stack>
);

const Evidence = (): ReactNode => (
  <ul aria-label="Evidence" className={styles.evidence}>
    <li>
      It gives the exact records from {FORMULA_FROM} to {LAST_EXACT} cards.
    </li>
    <li>A known deck reaches it at every size up to {DECK_LIMIT}.</li>
    <li>
      A search that grows slow decks from smaller ones finds none slower up to {GROWN_UP_TO} cards.
      That search can miss, so a slower deck may exist.
    </li>
  </ul>
);

const Decks = ({ host }: { host: Host }): ReactNode => (
  <table aria-label="Best known decks" className={styles.decks}>
    <thead>
      <tr>
        <th>Cards</th>
        <th>Best known transient</th>
        <th>Best known first repeat</th>
        <th className="unseen">Deck</th>
      </tr>
    </thead>
    <tbody>
      {BEST_KNOWN_SIZES.map((n) => (
        <tr key={n}>
          <td>{n}</td>
          <td>{breakable(formula(n).transient)}</td>
          <td>{breakable(formula(n).firstRepeat)}</td>
          <td>
            <DeckLink deck={bestKnownDeck(n)} host={host} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** Where the exact table ends: the conjecture, its evidence and its decks. */
export function BestKnown({ host }: { host: Host }): ReactNode {
  return (
    <Box title={`Past ${LAST_EXACT} cards: best known, not proved`}>
      <Columns>
        <Conjecture />
        <Evidence />
      </Columns>
      <Fold label={`Show the decks of ${BEST_KNOWN_SIZES[0]} to ${DECK_LIMIT} cards`}>
        <Hint>
          From 28 cards on, each is the deck of ten cards fewer with {BLOCK} at the bottom, in five
          new colors.
        </Hint>
        <Decks host={host} />
      </Fold>
    </Box>
  );
}
