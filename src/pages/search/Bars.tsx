import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import type { CensusResult, Charted } from '../../core/search/census';
import { grouped } from '../../core/words';
import { Hint } from '../../ui/layout';
import styles from './Bars.module.css';
import { DeckLink } from './DeckLink';

const TITLES = {
  cycle: (n: number) => t('Decks of {n, plural, one {# card} other {# cards}}, by cycle', { n }),
  transient: (n: number) =>
    t('Decks of {n, plural, one {# card} other {# cards}}, by transient', { n }),
};

const caption = (shown: number, count: number): string =>
  shown < count
    ? t(
        'The first {shown} of {count, plural, one {# deck} other {# decks}}. Choose one to play it.',
        { shown, count },
      )
    : t('{count, plural, one {# deck} other {# decks}} in all. Choose one to play it.', { count });

/** How many decks have each value of a measure. A bar opens to show its first decks. */
export function Bars({ measure, result }: { measure: Charted; result: CensusResult }): ReactNode {
  const { row, [measure]: tallies } = result;
  const [chosen, choose] = useState<number>();
  const most = Math.max(...tallies.map(({ decks }) => decks));
  const title = TITLES[measure](row.n);

  return (
    <div className={styles.bars} data-measure={measure}>
      <h2>{title}</h2>
      <ul aria-label={title}>
        {tallies.map(({ value, decks, examples }) => (
          <li key={value}>
            <button
              type="button"
              aria-expanded={value === chosen}
              onClick={() => choose(value === chosen ? undefined : value)}
            >
              <b>{`${value}: `}</b>
              <i style={{ width: `${(60 * decks) / most}%` }} />
              <span>{grouped(decks)}</span>
            </button>
            {value === chosen && (
              <>
                <Hint>{caption(examples.length, decks)}</Hint>
                {examples.map((deck) => (
                  <DeckLink key={deck} deck={Array.from(deck)} gap={row.gap} />
                ))}
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
