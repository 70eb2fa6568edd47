import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { DECK_LIMIT } from '../../core/puzzles/colors/deck';
import {
  ADDED,
  BEST_KNOWN_SIZES,
  bestKnownDeck,
  BLOCK,
  formula,
  FORMULA_FROM,
  GROWN_UP_TO,
  LAST_EXACT,
} from '../../core/search/bestKnown';
import { Columns, Hint, Stack } from '../../ui/layout';
import { rich } from '../../ui/rich';
import styles from './BestKnown.module.css';
import { breakable } from './breakable';
import { DeckLink } from './DeckLink';
import { math, strong, sup } from './messageTags';

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

const Conjecture = (): ReactNode => (
  <Stack>
    <p>
      {rich(
        '<strong>Conjecture.</strong> From {n, plural, one {# card} other {# cards}} on, the longest transient is <math>{transient}</math>, and the latest first repeat is <math>{sum}<sup>{power}</sup></math>.',
        {
          n: FORMULA_FROM,
          transient: unbroken('T(n) = 2 T(n − 2) + c'),
          sum: unbroken('T(n) + 2'),
          power: '⌊n/2⌋−1',
          strong,
          math,
          sup,
        },
      )}
    </p>
    <table aria-label={t('The formula’s c')} className={styles.added}>
      <tbody>
        <tr>
          <th scope="row">{t('n ends in')}</th>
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
  <ul aria-label={t('Evidence')} className={styles.evidence}>
    <li>
      {t(
        'The formula gives the exact records from {first} to {last, plural, one {# card} other {# cards}}.',
        { first: FORMULA_FROM, last: LAST_EXACT },
      )}
    </li>
    <li>{t('A known deck reaches it at every size up to {most}.', { most: DECK_LIMIT })}</li>
    <li>
      {t(
        'A search that grows slow decks from smaller ones finds none slower up to {n, plural, one {# card} other {# cards}}. That search can miss, so a slower deck may exist.',
        { n: GROWN_UP_TO },
      )}
    </li>
  </ul>
);

const Decks = (): ReactNode => (
  <table aria-label={t('Best known decks')} className={styles.decks}>
    <thead>
      <tr>
        <th>{t('Cards')}</th>
        <th>{t('Best known transient')}</th>
        <th>{t('Best known first repeat')}</th>
        <th className="unseen">{t('Deck')}</th>
      </tr>
    </thead>
    <tbody>
      {BEST_KNOWN_SIZES.map((n) => (
        <tr key={n}>
          <td>{n}</td>
          <td>{breakable(formula(n).transient)}</td>
          <td>{breakable(formula(n).firstRepeat)}</td>
          <td>
            <DeckLink deck={bestKnownDeck(n)} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** Where the exact table ends: the conjecture, its evidence and its decks. */
export const BestKnown = (): ReactNode => (
  <>
    <Columns>
      <Conjecture />
      <Evidence />
    </Columns>
    <Hint>
      {t(
        'From 28 cards on, each is the deck of ten cards fewer with {block} at the bottom, in five new colors.',
        { block: BLOCK },
      )}
    </Hint>
    <Decks />
  </>
);
