import { type ReactNode, useMemo, useState } from 'react';
import type { Cell } from '../../core/csv';
import { parseWhole } from '../../core/input/number';
import { MOST_VERSIONS, type Printed, type PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { plural } from '../../core/words';
import type { PuzzleHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Chips, Hint, Stack } from '../../ui/layout';
import { Lazy, part } from '../../ui/Lazy';
import { loadWorksheets } from './Printable';
import { PrintButtons } from './PrintButtons';
import { isDiscovery, type Printing, versionsToPrint } from './printing';
import { SaveVersions } from './SaveVersions';
import styles from './Worksheet.module.css';

const CHOICES: [Printed, string][] = [
  ['both', 'Sheets and key'],
  ['sheets', 'Sheets'],
  ['key', 'Key'],
];

interface PrintOptionsProps {
  host: PuzzleHost;
  snapshot: Snapshot;
}

/** Says where the versions fall short of what was asked, if they do. */
function shortfall(asked: number, answers: Cell[]): string | undefined {
  const [made, different] = [answers.length, new Set(answers).size];
  const sentences = [
    made < asked && `Only ${plural(made, 'sheet')} could be made from this set-up.`,
    different < made &&
      (different === 1
        ? 'Every sheet has the same answer, since no other was found at like difficulty.'
        : `Some sheets share an answer, since only ${different} different ones were found at like difficulty.`),
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

/** The choices go into the link, so that the same link prints the same pages again. */
function Options({
  host: { link, update, saves },
  snapshot: opened,
  ladder,
  quiz,
  sheets,
}: PrintOptionsProps & Printing): ReactNode {
  const { puzzle } = opened.panel;
  const found = useMemo(() => versionsToPrint(puzzle, link, sheets), [puzzle, link, sheets]);
  const snapshot = { ...opened, link };
  const printing = { snapshot, ladder, quiz, sheets };
  const { versions, print: printed } = link.display;
  const [typed, setTyped] = useState(String(versions));
  const read = (text: string): ReturnType<typeof parseWhole> => parseWhole(text, 1, MOST_VERSIONS);
  const parsed = read(typed);
  const [before, setBefore] = useState(versions);
  const choose = (change: Partial<PuzzleDisplay>): void =>
    update((now) => withDisplay(now, change));
  const answers = found.map((setup) => sheets.answer(setup));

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
            ? 'This prints a table of findings to fill in with real cards. With more versions, each sheet asks for the steps of one set-up instead.'
            : 'Each sheet asks for the answer, and has a table of the first steps to fill in.'}
        </Hint>
        <Field
          label="Versions"
          numeric
          value={typed}
          onChange={retype}
          onFinish={() => setBefore(versions)}
          hint={`Up to ${MOST_VERSIONS} numbered sheets of like difficulty. The first is this set-up.`}
          notice={shortfall(versions, answers)}
          error={parsed.ok ? undefined : parsed.error}
        />
        {snapshot.visible.key && (
          <Chips label="Pages">
            {CHOICES.map(([choice, label]) => (
              <Button
                key={choice}
                look="chip"
                aria-pressed={choice === printed}
                onClick={() => choose({ print: choice })}
              >
                {label}
              </Button>
            ))}
          </Chips>
        )}
        <PrintButtons {...printing} ready={parsed.ok} />
        {saves && parsed.ok && found.length > 1 && <SaveVersions {...printing} versions={found} />}
      </Stack>
    </div>
  );
}

export function PrintOptions(props: PrintOptionsProps): ReactNode {
  const { panel } = props.snapshot;
  const pages = useMemo(() => part(() => loadWorksheets(panel)), [panel]);
  return (
    <Lazy part={pages}>
      {() => {
        const [game, sheets] = [panel.ladder.loaded, panel.sheets.loaded];
        return game && sheets && <Options {...props} {...game} {...sheets} />;
      }}
    </Lazy>
  );
}
