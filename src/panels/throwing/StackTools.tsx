import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { inPlainEnglish, t } from '../../core/messages/t';
import { WHOLE_DECK_LIMIT } from '../../core/puzzles/throwing/conclusion';
import { labelOf, listCards } from '../../core/puzzles/throwing/labels';
import { describe } from '../../core/puzzles/throwing/narration';
import { describeMoves } from '../../core/puzzles/throwing/quiz';
import { startingDeck, type ThrowRun } from '../../core/puzzles/throwing/run';
import { sentences } from '../../core/words';
import { CopyButton } from '../../ui/CopyButton';
import { Hint, Inline } from '../../ui/layout';
import { PrintButton } from '../../ui/Paper';
import { RED } from './faces';
import styles from './StackTools.module.css';

const StackSheet = ({ run }: { run: ThrowRun }): ReactNode => (
  <article className={styles.sheet}>
    <h1>{t('A stack of {n, plural, one {# card} other {# cards}}', { n: run.setup.n })}</h1>
    <p>{t('Lay the cards out in this order. Gather them face down, with the first on top.')}</p>
    <ol dir="ltr" translate="no">
      {Array.from(startingDeck(run), (card) => {
        const { text, playing } = labelOf(run, card);
        return (
          <li key={card}>
            <strong dir="auto" style={playing?.red ? { color: RED } : undefined}>
              {text}
            </strong>
          </li>
        );
      })}
    </ol>
    <p>{sentences(describe(run.setup).rule, describeMoves(run.setup))}</p>
    <p>{t('They come out as {cards}.', { cards: listCards(run, startingDeck(run).toSorted()) })}</p>
  </article>
);

/** Buttons to copy or print a stacked deck, to lay it out with real cards. */
export function StackTools({ run }: { run: ThrowRun }): ReactNode {
  // Real cards are dealt from the hand, whatever the stage shows.
  const inHand = { ...run, setup: { ...run.setup, circle: false } };
  return (
    <Inline>
      <CopyButton text={() => inPlainEnglish(() => listCards(run, startingDeck(run)))}>
        {t('Copy stack')}
      </CopyButton>
      {run.setup.n <= WHOLE_DECK_LIMIT ? (
        <PrintButton icon={Printer} pages={() => <StackSheet run={inHand} />}>
          {t('Print stack')}
        </PrintButton>
      ) : (
        <Hint>
          {t(
            'A stack of more than {most, plural, one {# card} other {# cards}} cannot be printed.',
            { most: WHOLE_DECK_LIMIT },
          )}
        </Hint>
      )}
    </Inline>
  );
}
