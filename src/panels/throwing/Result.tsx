import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import { WHOLE_DECK_LIMIT } from '../../core/puzzles/throwing/conclusion';
import { labelOf, listCards } from '../../core/puzzles/throwing/labels';
import { startingDeck, type ThrowRun } from '../../core/puzzles/throwing/run';
import { Figure, Figures } from '../../ui/layout';
import styles from './Result.module.css';
import { StackTools } from './StackTools';

interface CardsProps {
  run: ThrowRun;
  cards: Int32Array;
  caption: string;
  most: number;
}

/** A list of cards. A long one is shortened until it is asked for. */
function Cards({ run, cards, caption, most }: CardsProps): ReactNode {
  const [whole, setWhole] = useState(false);
  const expands = cards.length > most && cards.length <= WHOLE_DECK_LIMIT;
  return (
    <Figure caption={caption} plain>
      <span dir="ltr" translate="no">
        {listCards(run, cards, whole && expands ? Infinity : most)}
      </span>
      {expands && (
        <button type="button" className={styles.more} onClick={() => setWhole(!whole)}>
          {whole ? t('Show fewer') : t('Show all {count, number}', { count: cards.length })}
        </button>
      )}
    </Figure>
  );
}

export function Result({ run }: { run: ThrowRun }): ReactNode {
  const { stacked } = run.setup;
  return (
    <>
      <Figures>
        <Figure caption={t('remaining')}>
          <bdi translate="no">{labelOf(run, run.remaining).distinct}</bdi>
        </Figure>
        {run.lastStep > 0 && (
          <Cards run={run} cards={run.discarded} caption={t('discarded, in order')} most={14} />
        )}
        {stacked && (
          // Two packs with their jokers.
          <Cards
            run={run}
            cards={startingDeck(run)}
            caption={t('the stack, top card first')}
            most={108}
          />
        )}
      </Figures>
      {stacked && <StackTools run={run} />}
    </>
  );
}
