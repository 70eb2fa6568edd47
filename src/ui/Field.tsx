import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId } from 'react';
import styles from './Field.module.css';
import { Hint } from './layout';

interface FieldProps {
  label: string;
  value: string;
  onChange?: (text: string) => void;
  /** More than one makes it a text area. */
  rows?: number;
  numeric?: boolean;
  placeholder?: string;
  hint?: string;
  error?: string;
  /** Set when an alert elsewhere already announces the error. */
  announced?: boolean;
}

/** Enter hands the keys back to the page, unless a form is waiting for it. */
function leaveOnEnter({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void {
  if (key === 'Enter' && !currentTarget.form && !nativeEvent.isComposing) currentTarget.blur();
}

/** A text field. Its message is a sibling, so that a grid can give it a full row. */
export function Field({
  label,
  value,
  onChange,
  rows = 1,
  numeric,
  placeholder,
  hint,
  error,
  announced,
}: FieldProps): ReactNode {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    readOnly: !onChange,
    spellCheck: false,
    autoCapitalize: 'off',
    autoComplete: 'off',
    'aria-invalid': error !== undefined,
    'aria-describedby': (error ?? hint) && `${id}-note`,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange?.(event.target.value),
  };
  return (
    <>
      <div className={styles.field}>
        <label htmlFor={id}>{label}</label>
        {rows > 1 ? (
          <textarea {...shared} rows={rows} />
        ) : (
          <input {...shared} inputMode={numeric ? 'numeric' : 'text'} onKeyDown={leaveOnEnter} />
        )}
      </div>
      {error === undefined ? (
        hint && <Hint id={`${id}-note`}>{hint}</Hint>
      ) : (
        <p id={`${id}-note`} role={announced ? undefined : 'alert'} className={styles.error}>
          {announced || label.endsWith('?') ? error : `${label}: ${error}`}
        </p>
      )}
    </>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export const Switch = ({ label, checked, onChange }: SwitchProps): ReactNode => (
  <label className={styles.switch}>
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    {label}
  </label>
);
