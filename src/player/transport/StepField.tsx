import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { parseWhole } from '../../core/input/number';
import { t } from '../../core/messages/t';
import { grouped } from '../../core/words';
import { Alert } from '../../ui/layout';
import { rich } from '../../ui/rich';
import styles from './Transport.module.css';

interface StepFieldProps {
  step: number;
  /** Undefined while the length of the run is hidden. */
  lastStep?: number;
  /** Called as the field is entered, so that the count holds still while it is typed over. */
  onEdit: () => void;
  onSeek: (step: number) => void;
}

/** From here up, the count would crowd the timeline out of its line. */
const LONG = 1e7;

/** The count of steps, into which a step can be typed. It goes there once the number is finished. */
export function StepField({ step, lastStep, onEdit, onSeek }: StepFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; refusedAt?: number }>();
  if (draft?.refusedAt !== undefined && draft.refusedAt !== step) setDraft(undefined);
  const text = draft?.text ?? grouped(step);
  const long = (lastStep ?? step) >= LONG;
  // A comma or a space takes about half the room of a digit.
  const width = (text.length + text.replace(/[,\s]/g, '').length) / 2;

  // As in a link, a step past the end means the end. An emptied field means no change.
  const typed = parseWhole(text.trim() || String(step), 0, Infinity);
  const error = draft?.refusedAt === step && !typed.ok ? typed.error : undefined;

  function finish(): boolean {
    if (!draft) return true;
    setDraft(typed.ok ? undefined : { text, refusedAt: step });
    if (typed.ok) onSeek(typed.value);
    return typed.ok;
  }

  function press({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
    if (key === 'Escape') flushSync(() => setDraft(undefined));
    if (key === 'Escape' || (key === 'Enter' && finish())) currentTarget.blur();
  }

  const field = (): ReactNode => (
    <input
      aria-label={t('Go to step')}
      aria-invalid={error !== undefined}
      dir="ltr"
      inputMode="numeric"
      enterKeyHint="go"
      autoComplete="off"
      style={{ width: `${Math.min(width, 22) + 1}ch` }}
      value={text}
      data-cancels={draft !== undefined}
      onFocus={({ target }) => {
        onEdit();
        target.select();
      }}
      onChange={({ target }) => setDraft({ text: target.value })}
      onBlur={finish}
      onKeyDown={press}
    />
  );
  const count =
    lastStep === undefined
      ? // Translators: the empty tag is the field that holds the step's number.
        rich('Step <field></field>', { field })
      : rich('Step <field></field> of {lastStep, number}', { field, lastStep });

  return (
    <>
      {/* As wide as at the last step, so that the timeline holds still. */}
      <label
        dir="auto"
        className={styles.count}
        style={long ? undefined : { minWidth: `${1.8 * grouped(lastStep ?? step).length + 7.5}ch` }}
      >
        {count}
      </label>
      {error && <Alert>{t('Go to step: {error}', { error })}</Alert>}
    </>
  );
}
