import { type ReactNode, useMemo, useState } from 'react';
import type { Cell } from '../../core/csv';
import { parseWhole } from '../../core/input/number';
import { MOST_VERSIONS, type Printed, type PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { t, type Text } from '../../core/messages/t';
import { sentences } from '../../core/words';
import type { PuzzleHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Chips, Hint, Stack } from '../../ui/layout';
import { PrintButtons } from './PrintButtons';
import { isDiscovery, versionsToPrint } from './printing';
import { SaveVersions } from './SaveVersions';
import styles from './Worksheet.module.css';

const CHOICES: [Printed, Text][] = [
  ['both', () => t('Sheets and key')],
  ['sheets', () => t('Sheets')],
  // Translators: the answer key to printed worksheets.
  ['key', () => t('Key', {}, 'answers')],
];

interface PrintOptionsProps {
  host: PuzzleHost;
  snapshot: Snapshot;
}

/** Says where the versions fall short of what was asked, if they do. */
function shortfall(asked: number, answers: Cell[]): string | undefined {
  const [made, different] = [answers.length, new Set(answers).size];
  const fewer = t(
    'Only {count, plural, one {# sheet} other {# sheets}} could be made from this set-up.',
    { count: made },
  );
  const shared =
    different === 1
      ? t('Every sheet has the same answer.')
      : t(
          'Some sheets share an answer: there are only {count, plural, one {# different answer} other {# different answers}}.',
          { count: different },
        );
  return sentences(made < asked && fewer, different < made && shared) || undefined;
}

/** The choices go into the link, so that the same link prints the same pages again. */
export function PrintOptions({
  host: { link, update, saves },
  snapshot: opened,
}: PrintOptionsProps): ReactNode {
  const found = useMemo(() => versionsToPrint(link), [link]);
  const snapshot = { ...opened, link };
  const { versions, print: printed } = link.display;
  const [typed, setTyped] = useState(String(versions));
  const read = (text: string): ReturnType<typeof parseWhole> => parseWhole(text, 1, MOST_VERSIONS);
  const parsed = read(typed);
  const [before, setBefore] = useState(versions);
  const choose = (change: Partial<PuzzleDisplay>): void =>
    update((now) => withDisplay(now, change));
  const answers = found.map((setup) => link.page.sheets.answer(setup));

  function retype(text: string): void {
    const next = read(text);
    setTyped(text);
    choose({ versions: next.ok ? next.value : before });
  }

  return (
    <div className={styles.options}>
      <Stack>
        <Hint>
          {isDiscovery(snapshot)
            ? t(
                'This prints a table of findings to fill in with real cards. With more versions, each sheet asks for the steps of one set-up instead.',
              )
            : t('Each sheet asks for the answer, and has a table of the first steps to fill in.')}
        </Hint>
        <Field
          label={t('Versions')}
          numeric
          value={typed}
          onChange={retype}
          onFinish={() => setBefore(versions)}
          hint={t(
            'Up to {most, plural, one {# sheet} other {# sheets}} of similar difficulty. The first is this set-up.',
            { most: MOST_VERSIONS },
          )}
          notice={shortfall(versions, answers)}
          error={parsed.ok ? undefined : parsed.error}
        />
        {snapshot.visible.key && (
          <Chips label={t('Pages')}>
            {CHOICES.map(([choice, label]) => (
              <Button
                key={choice}
                look="chip"
                aria-pressed={choice === printed}
                onClick={() => choose({ print: choice })}
              >
                {label()}
              </Button>
            ))}
          </Chips>
        )}
        <PrintButtons snapshot={snapshot} ready={parsed.ok} />
        {saves && parsed.ok && found.length > 1 && (
          <SaveVersions snapshot={snapshot} versions={found} />
        )}
      </Stack>
    </div>
  );
}
