import { type ReactNode, useId } from 'react';
import styles from './Segments.module.css';
import type { ChoiceProps } from './Select';

/** Radio buttons as one slim pill. */
export function Segments<const T>({ label, options, value, onChange }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name} className={styles.segments}>
      <b id={name}>{label}</b>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
