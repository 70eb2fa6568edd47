import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import { type ColorRun, type ColorSetup, reachesRepeat } from '../../core/puzzles/colors/run';
import { MEASURE_CAPTIONS } from '../../core/search/measureNames';
import { recordFor, type SizeRecord } from '../../core/search/records';
import { byMeasure } from '../../core/search/row';
import { grouped } from '../../core/words';
import { PageLink } from '../../player/PageLink';
import type { Change } from '../../player/panel';
import { Figure, Hint, Verdict } from '../../ui/layout';
import { rich } from '../../ui/rich';
import styles from './Result.module.css';

const ORDER = ['transient', 'cycle', 'firstRepeat'] as const;

/** From this value up, the three measures are too wide to stand side by side. */
const LONG = 10_000;

interface ToBeatProps {
  reached: bigint;
  record: SizeRecord;
  change: Change<ColorSetup>;
}

const EXACT = {
  beats: () => t('beats the record'),
  matches: () => t('matches the record'),
  short: (value: string) => t('record {value}', { value }),
};

const CONJECTURED = {
  beats: () => t('beats the best known'),
  matches: () => t('matches the best known'),
  // Translators: the highest value that anyone has found. It must not read as proved, or as a record.
  short: (value: string) => t('best known {value}', { value }),
};

function ToBeat({ reached, record: { value, deck, source }, change }: ToBeatProps): ReactNode {
  const words = source === 'conjecture' ? CONJECTURED : EXACT;
  if (reached >= value)
    return (
      <strong className={styles.record}>{reached > value ? words.beats() : words.matches()}</strong>
    );
  return (
    <button
      type="button"
      className={styles.record}
      onClick={() => change({ deck })}
      title={t('Deal a deck that reaches it')}
    >
      {words.short(grouped(value))}
    </button>
  );
}

const proof = (text: ReactNode): ReactNode => <PageLink href="#/proof">{text}</PageLink>;
const search = (text: ReactNode): ReactNode => <PageLink href="#/search">{text}</PageLink>;

/** Says where the records for `count` cards come from. */
function describeSource(count: number, { source }: SizeRecord): ReactNode {
  if (source === 'oeis')
    return rich(
      'The cycle record for {count, plural, one {# card} other {# cards}} is <proof>proved here</proof>. The others are from the OEIS.',
      { count, proof },
    );
  if (source === 'search')
    return rich(
      'The cycle record for {count, plural, one {# card} other {# cards}} is <proof>proved here</proof>. The others are from this project’s search.',
      { count, proof },
    );
  return rich(
    'The cycle record for {count, plural, one {# card} other {# cards}} is <proof>proved here</proof>. The others are only the best known. That no deck beats them is <search>a conjecture</search>.',
    { count, proof, search },
  );
}

/** The deck's measures and, where they are known, the records for that many cards. */
export function Result({ run, change }: { run: ColorRun; change: Change<ColorSetup> }): ReactNode {
  const { setup, measures } = run;
  const count = setup.deck.length;
  const records =
    setup.gap === OEIS_GAP ? byMeasure((measure) => recordFor(measure, count)) : undefined;
  const refutes = ORDER.some(
    (measure) =>
      records?.[measure].source === 'conjecture' && measures[measure] > records[measure].value,
  );
  return (
    <>
      {refutes && (
        <Verdict label={t('New record')} tone="good">
          <strong className={styles.news}>{t('A new record!')}</strong>
          <span>
            {t(
              'This deck beats the best that Deckstep knows for {count, plural, one {# card} other {# cards}}, and so disproves its conjecture. Keep this page’s link: it holds the deck.',
              { count },
            )}
          </span>
        </Verdict>
      )}
      <div className={styles.measures} data-long={records && records.firstRepeat.value >= LONG}>
        {ORDER.map((measure) => (
          <div key={measure}>
            <Figure caption={MEASURE_CAPTIONS[measure]()}>{grouped(measures[measure])}</Figure>
            {records && (
              <ToBeat reached={measures[measure]} record={records[measure]} change={change} />
            )}
          </div>
        ))}
      </div>
      <div>
        <Hint>{t('The transient leads into the cycle, which then repeats forever.')}</Hint>
        <Hint>
          {records ? (
            describeSource(count, records.transient)
          ) : (
            <PageLink href={`#/search?gap=${setup.gap}`}>
              {t('Search for this gap’s records')}
            </PageLink>
          )}
        </Hint>
      </div>
      {!reachesRepeat(run) && (
        <Hint>
          {t('These counts are exact, but the timeline ends early, at step {step, number}.', {
            step: run.lastStep,
          })}
        </Hint>
      )}
    </>
  );
}
