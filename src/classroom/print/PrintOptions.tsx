import { Printer } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { MOST_VERSIONS, type Printed, type PuzzleDisplay } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import type { Sheets } from '../../core/puzzles/sheets';
import { plural } from '../../core/words';
import type { PuzzleHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Chips, Hint, Inline, Stack } from '../../ui/layout';
import { Lazy, part } from '../../ui/Lazy';
import { loadWorksheets } from './Printable';
import { sheetRuns } from './Worksheet';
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

/** The choices go into the link, so that the same link prints the same pages again. */
function Options({
  host: { link, update },
  snapshot,
  sheets,
}: PrintOptionsProps & { sheets: Sheets }): ReactNode {
  const { versions, print: printed } = link.display;
  const [typed, setTyped] = useState(String(versions));
  const read = (text: string): ReturnType<typeof parseWhole> => parseWhole(text, 1, MOST_VERSIONS);
  const parsed = read(typed);
  const [before, setBefore] = useState(versions);
  const choose = (change: Partial<PuzzleDisplay>): void =>
    update((now) => withDisplay(now, change));
  const found = sheetRuns({ ...snapshot, link }, sheets).length;

  function retype(text: string): void {
    const next = read(text);
    setTyped(text);
    choose({ versions: next.ok ? next.value : before });
  }

  return (
    <div className={styles.options}>
      <Stack>
        <Field
          label="Versions"
          numeric
          value={typed}
          onChange={retype}
          onFinish={() => setBefore(versions)}
          hint={`Up to ${MOST_VERSIONS} numbered sheets of like difficulty. The first is this set-up.`}
          notice={
            found < versions
              ? `Only ${plural(found, 'sheet')} could be made from this set-up.`
              : undefined
          }
          error={parsed.ok ? undefined : parsed.error}
        />
        {!snapshot.visible.key ? (
          <Hint>While the answer is hidden, there is no key.</Hint>
        ) : (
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
        <Inline>
          <Button
            look="solid"
            icon={Printer}
            aria-disabled={!parsed.ok}
            onClick={() => parsed.ok && print()}
          >
            Print
          </Button>
        </Inline>
      </Stack>
    </div>
  );
}

export function PrintOptions(props: PrintOptionsProps): ReactNode {
  const { panel } = props.snapshot;
  const pages = useMemo(() => part(() => loadWorksheets(panel)), [panel]);
  return (
    <Lazy part={pages}>
      {() => panel.sheets.loaded && <Options {...props} {...panel.sheets.loaded} />}
    </Lazy>
  );
}
