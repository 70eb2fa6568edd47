import { type ReactNode, useId } from 'react';
import styles from './Select.module.css';

export interface ChoiceProps<T> {
  label: string;
  options: (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A choice from a list, after its label. Only screen readers get an `unlabeled` one's. */
export function Select<T extends string | number>({
  label,
  options,
  value,
  onChange,
  unlabeled,
}: ChoiceProps<T> & { unlabeled?: boolean }): ReactNode {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id} className={unlabeled ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
