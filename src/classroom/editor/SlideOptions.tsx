import { type ReactNode, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { withActivity } from '../../core/links/activity';
import type { Activity, Beside, PuzzleDisplay } from '../../core/links/display';
import { type Link, type PuzzleLink, withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { ok } from '../../core/parsed';
import { Field } from '../../ui/Field';
import { Hint, Inline } from '../../ui/layout';
import { Select } from '../../ui/Select';
import styles from './LessonEditor.module.css';

const besideOptions = (): [Beside, string][] => [
  // Translators: this and the next three are choices after the label “Shows”.
  ['none', t('the stage')],
  ['code', t('stage and code')],
  ['setup', t('stage and set-up')],
  ['picture', t('the picture')],
];

const activityOptions = (): [Activity, string][] => [
  ['watch', t('Watch', {}, 'activity')],
  ['guess', t('Guess', {}, 'activity')],
  ['everyMove', t('Guess, asking every move')],
  ['code', t('Code', {}, 'activity')],
  ['homework', t('Code, without the solution')],
];

/** Where a slide ends and what it shows. Its set-up and first step are changed on its own page. */
export function SlideOptions({
  link,
  onChange,
}: {
  link: PuzzleLink;
  onChange: (link: Link) => void;
}): ReactNode {
  const { step, until, beside, activity } = link.display;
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
    <Inline className={styles.options}>
      <Field
        // Translators: a field for the slide's last step follows.
        label={t('From step {step, number} to', { step })}
        question
        numeric
        prose
        // Translators: stands in the empty field after “From step 3 to”.
        placeholder={t('the end')}
        value={text}
        onChange={setTyped}
        onFinish={finish}
        error={end.ok ? undefined : end.error}
      />
      <Select
        // Translators: the label of a choice of what a slide shows.
        label={t('Shows')}
        options={besideOptions()}
        value={beside}
        onChange={(now) => change({ beside: now })}
      />
      <Select
        // Translators: the label of a choice of a slide's activity: Watch, Guess or Code.
        label={t('As')}
        options={activityOptions()}
        value={activity}
        onChange={(now) => onChange(withActivity(link, now))}
      />
      {activity === 'everyMove' && (beside === 'code' || beside === 'picture') && (
        <Hint>
          {t('An exercise hides the code and the picture, which would give its answers away.')}
        </Hint>
      )}
      {activity === 'guess' && Number.isFinite(until) && (
        <Hint>{t('A guess is checked only at the run’s last step.')}</Hint>
      )}
      {activity === 'guess' && beside === 'picture' && (
        <Hint>
          {t('If the picture gives the answer away, the stage shows until the last step.')}
        </Hint>
      )}
    </Inline>
  );
}
