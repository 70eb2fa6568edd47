import type { ReactNode } from 'react';
import { colors } from '../../core/colors/puzzle';
import type { ColorRun, ColorSetup } from '../../core/colors/run';
import { publishedRecords } from '../../core/colors/search/published';
import { MEASURE_NAMES } from '../../core/colors/search/row';
import { grouped, plural } from '../../core/words';
import type { Change } from '../../player/panel';
import { Figure, Hint } from '../../ui/layout';
import styles from './Result.module.css';

const ORDER = ['transient', 'cycle', 'firstRepeat'] as const;

function ToBeat({
  reached,
  value,
  deck,
  change,
}: {
  reached: number;
  value: number;
  deck?: string;
  change: Change<ColorSetup>;
}): ReactNode {
  if (reached === value) return <strong className={styles.record}>matches the record</strong>;
  if (deck === undefined) return <span className={styles.record}>record {value}</span>;
  return (
    <button
      type="button"
      className={styles.record}
      onClick={() => change({ deck: Array.from(deck) })}
      title={`Deal ${deck}`}
    >
      record {value}
    </button>
  );
}

/** The deck's measures, each above the published record for that many cards. */
export function Result({ run, change }: { run: ColorRun; change: Change<ColorSetup> }): ReactNode {
  const { setup, measures } = run;
  if (!measures) return <p>{colors.conclude(run)} You can still step through them.</p>;
  const records = publishedRecords(setup.deck.length);
  return (
    <>
      <div className={styles.measures}>
        {ORDER.map((measure) => (
          <div key={measure}>
            <Figure caption={MEASURE_NAMES[measure].toLowerCase()}>
              {grouped(measures[measure])}
            </Figure>
            {records && (
              <ToBeat reached={Number(measures[measure])} change={change} {...records[measure]} />
            )}
          </div>
        ))}
      </div>
      <Hint>
        The transient leads into the loop, and the cycle goes once round it.
        {records && ` Can you match the OEIS’s records for ${plural(setup.deck.length, 'card')}?`}
      </Hint>
    </>
  );
}
