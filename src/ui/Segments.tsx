import { type ReactNode, useId } from 'react';
import { type Text } from '../core/messages/t';
import styles from './Segments.module.css';

interface SegmentsProps<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option;
  onChoose: (option: Option) => void;
}

/** Radio buttons as one slim pill. */
export function Segments<Option extends { label: Text }>({
  label,
  options,
  chosen,
  onChoose,
}: SegmentsProps<Option>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name} className={styles.segments}>
      <b id={name}>{label}</b>
      {options.map((option) => (
        <label key={option.label()}>
          <input
            type="radio"
            name={name}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          <span>{option.label()}</span>
        </label>
      ))}
    </div>
  );
}
