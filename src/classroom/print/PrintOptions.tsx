import { KeyRound, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { MOST_VERSIONS, type PuzzleDisplay } from '../../core/links/display';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { versionsOf } from '../../core/puzzles/versions';
import type { Values } from '../../core/setups/param';
import { sentences } from '../../core/words';
import type { PuzzleHost } from '../../player/host';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Hint, Inline } from '../../ui/layout';
import { PrintButton } from '../../ui/Paper';
import { Segments } from '../../ui/Segments';
import { kindOf } from './printing';
import { SaveVersions } from './SaveVersions';
import { Worksheet } from './Worksheet';

/** Says where the versions fall short of what was asked, if they do. */
function shortfall({ page: { sheets }, setup, display }: PuzzleLink, versions: Values[]): string {
  const made = versions.length;
  const fewer =
    made < display.versions &&
    t('Only {count, plural, one {# sheet} other {# sheets}} could be made from this set-up.', {
      count: made,
    });
  if (made < 2) return sentences(fewer);
  const answers = new Set(versions.map((version) => sheets.answer(version))).size;
  const places = new Set(versions.map((version) => sheets.place?.(version))).size;
  return sentences(
    !sheets.isWorthDoing(setup) &&
      t('The set-up on the screen is left out, since it is too easy or does not use every rule.'),
    fewer,
    answers === 1 && t('Every sheet has the same answer.'),
    answers > 1 &&
      answers < made &&
      t(
        'Some sheets share an answer: there are only {count, plural, one {# different answer} other {# different answers}}.',
        { count: answers },
      ),
    sheets.place && places === 1 && t('The answer starts in the same place on every sheet.'),
  );
}

interface PrintOptionsProps {
  host: PuzzleHost;
  snapshot: Snapshot;
}

/** The choices go into the link, so that the same link prints the same pages again. */
export function PrintOptions({
  host: { link, update, saves },
  snapshot: opened,
}: PrintOptionsProps): ReactNode {
  const kind = kindOf(link.display);
  const found = useMemo(
    () => (kind === 'steps' ? versionsOf(link, link.display.versions) : undefined),
    [kind, link],
  );
  const snapshot = { ...opened, link };
  const { versions, print: printed } = link.display;
  const [typed, setTyped] = useState(String(versions));
  const read = (text: string): ReturnType<typeof parseWhole> => parseWhole(text, 1, MOST_VERSIONS);
  const parsed = read(typed);
  const [before, setBefore] = useState(versions);
  const choose = (change: Partial<PuzzleDisplay>): void =>
    update((now) => withDisplay(now, change));

  function retype(text: string): void {
    const next = read(text);
    setTyped(text);
    choose({ versions: next.ok ? next.value : before });
  }

  return (
    <>
      <Segments
        label={t('Kind of sheet')}
        options={[
          ['discovery', t('Discovery sheet')],
          ['steps', t('Table of steps')],
        ]}
        value={kind}
        onChange={(sheet) => choose({ sheet })}
      />
      <Hint>
        {kind === 'discovery'
          ? t(
              'Pupils try set-ups with real cards and look for a rule. All sheets start with the same rows, and end with different ones.',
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
          'Up to {most, plural, one {# sheet} other {# sheets}} of similar difficulty, with one key.',
          { most: MOST_VERSIONS },
        )}
        notice={(found && shortfall(link, found)) || undefined}
        error={parsed.ok ? undefined : parsed.error}
      />
      {snapshot.visible.key && (
        <Segments
          label={t('Pages')}
          options={[
            ['both', t('Sheets and key')],
            ['sheets', t('Sheets')],
            // Translators: the answer key to printed worksheets.
            ['key', t('Key', {}, 'answers')],
          ]}
          value={printed}
          onChange={(print) => choose({ print })}
        />
      )}
      <Inline>
        <Button
          look="solid"
          icon={Printer}
          aria-disabled={!parsed.ok}
          onClick={() => parsed.ok && print()}
        >
          {t('Print')}
        </Button>
        {!snapshot.visible.key && (
          <PrintButton
            icon={KeyRound}
            aria-disabled={!parsed.ok}
            pages={() => <Worksheet snapshot={snapshot} asked="key" />}
          >
            {t('Print the key')}
          </PrintButton>
        )}
      </Inline>
      {saves && parsed.ok && found && found.length > 1 && (
        <SaveVersions snapshot={snapshot} versions={found} />
      )}
    </>
  );
}
