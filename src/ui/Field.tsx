import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from 'react';
import { t } from '../core/messages/t';
import { Button } from './Button';
import styles from './Field.module.css';
import { Hint } from './layout';

export interface FieldProps {
  label: string;
  value: string;
  onChange?: (text: string) => void;
  /** Called as the field is left, when its text is no longer half typed. */
  onFinish?: () => void;
  /** Called on Enter, which also blurs the field unless `keepsFocus` is set. */
  onEnter?: () => void;
  keepsFocus?: boolean;
  /** More than one makes it a text area. */
  rows?: number;
  numeric?: boolean;
  /** For sentences, which are set in the page's typeface and checked for spelling. */
  prose?: boolean;
  /** Prose runs in its own direction and all else left to right, unless this is given. */
  dir?: 'auto' | 'ltr';
  placeholder?: string;
  hint?: ReactNode;
  /** How a doubtful text was read. */
  notice?: string;
  /** Accepts the text that the notice suggests. It adds a “Yes, use that” button. */
  onAcceptNotice?: () => void;
  error?: string;
  /** Set when an alert elsewhere already announces the error. */
  announced?: boolean;
  /** Set when the label is a question or half a sentence, which its error need not repeat. */
  question?: boolean;
}

/** A text field. Its message is a sibling, so that a grid can give it a full row. */
export function Field({
  label,
  value,
  onChange,
  onFinish,
  onEnter,
  keepsFocus,
  rows = 1,
  numeric,
  prose = false,
  dir = prose && !numeric ? 'auto' : 'ltr',
  placeholder,
  hint,
  notice,
  onAcceptNotice,
  error,
  announced,
  question,
}: FieldProps): ReactNode {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    dir,
    translate: 'no' as const,
    readOnly: !onChange,
    spellCheck: prose,
    autoCapitalize: prose ? undefined : 'off',
    'data-prose': prose,
    autoComplete: 'off',
    'aria-invalid': error !== undefined,
    'aria-describedby': (error ?? notice ?? hint) ? `${id}-note` : undefined,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange?.(event.target.value),
    onBlur: onFinish,
  };

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, repeat, currentTarget, nativeEvent } = event;
    if (key !== 'Enter' || repeat || nativeEvent.isComposing) return;
    // The press would otherwise also reach a button that takes the focus.
    event.preventDefault();
    // Blur, so that the page's keyboard shortcuts work again.
    if (!keepsFocus) currentTarget.blur();
    onEnter?.();
  }

  function note(): ReactNode {
    if (error !== undefined) {
      // Translators: a field's label, and what is wrong with its text.
      const said = announced || question ? error : t('{label}: {error}', { label, error });
      return (
        <p id={`${id}-note`} role={announced ? undefined : 'alert'} className={styles.error}>
          {said}
        </p>
      );
    }
    if (notice === undefined) return hint && <Hint id={`${id}-note`}>{hint}</Hint>;
    return (
      <output id={`${id}-note`} className={styles.notice}>
        <span>{`${notice} `}</span>
        {onAcceptNotice && (
          <Button look="chip" onClick={onAcceptNotice}>
            {t('Yes, use that')}
          </Button>
        )}
      </output>
    );
  }

  return (
    <>
      <div className={styles.field}>
        <label htmlFor={id}>{label}</label>
        {rows > 1 ? (
          <textarea {...shared} rows={rows} />
        ) : (
          <input {...shared} inputMode={numeric ? 'numeric' : 'text'} onKeyDown={press} />
        )}
      </div>
      {note()}
    </>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Leaves the label to screen readers. */
  unlabeled?: boolean;
}

export const Switch = ({ label, checked, onChange, unlabeled }: SwitchProps): ReactNode => (
  <label className={styles.switch}>
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    <span className={unlabeled ? 'unseen' : undefined}>{label}</span>
  </label>
);
