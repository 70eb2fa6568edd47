import { type ReactNode, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { type Activity, activityOf, NO_PROGRAM, opensChecker } from '../../core/links/activity';
import type { Beside, PuzzleDisplay } from '../../core/links/display';
import { type Link, type PuzzleLink, withDisplay } from '../../core/links/link';
import { ok } from '../../core/parsed';
import { grouped } from '../../core/words';
import { Field } from '../../ui/Field';
import { Hint } from '../../ui/layout';
import { Select } from '../../ui/Select';
import styles from './LessonEditor.module.css';

const SHOWS: [Beside, string][] = [
  ['none', 'the stage'],
  ['code', 'stage and code'],
  ['setup', 'stage and set-up'],
  ['picture', 'the picture'],
];

const KINDS: [Activity | 'predict', string][] = [
  ['watch', 'Watch'],
  ['guess', 'Guess'],
  ['predict', 'Guess, asking every move'],
  ['code', 'Code'],
];

/** Where a slide ends and what it shows. Its set-up and first step are changed on its own page. */
export function SlideOptions({
  link,
  onChange,
}: {
  link: PuzzleLink;
  onChange: (link: Link) => void;
}): ReactNode {
  const { step, until, beside, hide, predict } = link.display;
  const [typed, setTyped] = useState<string>();
  const text = typed ?? (Number.isFinite(until) ? String(until) : '');
  const end = text.trim() === '' ? ok(Infinity) : parseWhole(text, step, Infinity);
  const change = (display: Partial<PuzzleDisplay>): void => onChange(withDisplay(link, display));

  function finish(): void {
    if (!end.ok || typed === undefined) return;
    change({ until: end.value });
    setTyped(undefined);
  }

  return (
    <div className={styles.options}>
      <Field
        label={`From step ${grouped(step)} to`}
        question
        numeric
        prose
        placeholder="the end"
        value={text}
        onChange={setTyped}
        onFinish={finish}
        error={end.ok ? undefined : end.error}
      />
      <Select
        label="Shows"
        options={SHOWS}
        value={beside}
        onChange={(now) => change({ beside: now })}
      />
      <Select
        label="As"
        options={KINDS}
        value={predict ? 'predict' : activityOf(link.display)}
        onChange={(now) =>
          change({
            hide: now === 'guess',
            predict: now === 'predict',
            code: now === 'code',
            ...(now !== 'code' && NO_PROGRAM),
            ...(opensChecker(link.display) && { view: link.page.display.view.fallback }),
          })
        }
      />
      {predict && (beside === 'code' || beside === 'picture') && (
        <Hint>An exercise leaves out the {beside}, which would give its answers away.</Hint>
      )}
      {!predict && hide && Number.isFinite(until) && (
        <Hint>A guess is judged only at the run’s last step.</Hint>
      )}
      {!predict && hide && beside === 'picture' && (
        <Hint>If the picture gives the answer away, the stage shows until the last step.</Hint>
      )}
    </div>
  );
}
