import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import type { CensusResult, Charted } from '../../core/search/census';
import { Hint, Stack } from '../../ui/layout';
import { Select } from '../../ui/Select';
import styles from './Bars.module.css';
import { DeckLink } from './DeckLink';
import { Histogram } from './Histogram';

const WORDS = {
  cycle: {
    title: (n: number) => t('Decks of {n, plural, one {# card} other {# cards}}, by cycle', { n }),
    // Translators: labels a list of numbers.
    choice: () => t('Decks with a cycle of'),
  },
  transient: {
    title: (n: number) =>
      t('Decks of {n, plural, one {# card} other {# cards}}, by transient', { n }),
    choice: () => t('Decks with a transient of'),
  },
};

interface BarsProps {
  measure: Charted;
  result: CensusResult;
}

/** One chart of the census, and the decks of the bar that is chosen on it or from its list. */
export function Bars({ measure, result: { row, census, examples } }: BarsProps): ReactNode {
  const [choice, choose] = useState('');
  const tallies = measure === 'cycle' ? census.byCycle : census.byTransient;
  const chosen = tallies.find(({ value }) => String(value) === choice);
  const decks = (chosen && examples[measure].get(chosen.value)) ?? [];

  return (
    <Stack>
      <h3 className={styles.title}>{WORDS[measure].title(row.n)}</h3>
      <Histogram
        measure={measure}
        tallies={tallies}
        chosen={chosen}
        onChoose={({ value }) => choose(String(value))}
      />
      <Select
        label={WORDS[measure].choice()}
        value={choice}
        onChange={choose}
        options={[['', '…'], ...tallies.map(({ value }) => [`${value}`, `${value}`] as const)]}
      />
      {chosen && (
        <>
          <Hint>
            {decks.length < chosen.decks
              ? t(
                  'The first {shown} of {count, plural, one {# deck} other {# decks}}. Choose one to play it.',
                  { shown: decks.length, count: chosen.decks },
                )
              : t('{count, plural, one {# deck} other {# decks}} in all. Choose one to play it.', {
                  count: chosen.decks,
                })}
          </Hint>
          <ul className={styles.decks}>
            {decks.map((deck) => (
              <li key={deck}>
                <DeckLink deck={Array.from(deck)} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Stack>
  );
}
