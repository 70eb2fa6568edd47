import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Display, MOST_VERSIONS, type Printed } from '../../core/links/display';
import { parseWhole } from '../../core/input/number';
import { withDisplay } from '../../core/links/link';
import { plural } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Chips, Hint, Inline, Stack } from '../../ui/layout';
import styles from './Worksheet.module.css';
import { hidesKey, sheetRuns } from './Worksheet';

const CHOICES: [Printed, string][] = [
  ['both', 'Sheets and key'],
  ['sheets', 'Sheets'],
  ['key', 'Key'],
];

/** The choices go into the link, so that the same link prints the same pages again. */
export function PrintOptions({ player }: { player: Player }): ReactNode {
  const { link, update } = player.host;
  const { versions, print: printed } = link.display;
  const [typed, setTyped] = useState(String(versions));
  const read = (text: string): ReturnType<typeof parseWhole> => parseWhole(text, 1, MOST_VERSIONS);
  const parsed = read(typed);
  const [before, setBefore] = useState(versions);
  const choose = (change: Partial<Display>): void => update((now) => withDisplay(now, change));
  const found = sheetRuns(player).length;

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
        {hidesKey(player) ? (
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
