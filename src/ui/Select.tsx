import { type ReactNode, useId } from 'react';
import styles from './Select.module.css';

interface SelectProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** The options. */
  children: ReactNode;
}

/** A choice from a list, after its label. */
export function Select({ label, value, onChange, children }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {children}
      </select>
    </div>
  );
}
