import { type ReactNode, useId } from 'react';
import styles from './Select.module.css';

interface SelectProps<T extends string> {
  label: string;
  options: (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A choice from a list, after its label. */
export function Select<T extends string>({
  label,
  options,
  value,
  onChange,
}: SelectProps<T>): ReactNode {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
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
