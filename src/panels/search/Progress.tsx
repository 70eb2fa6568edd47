import type { ReactNode } from 'react';
import styles from './Progress.module.css';

interface ProgressProps {
  label: string;
  fraction: number;
  /** What is being worked on, and how long it has to go. */
  task: string;
  outlook?: string;
}

export const Progress = ({ label, fraction, task, outlook }: ProgressProps): ReactNode => (
  <div className={styles.progress}>
    <strong>{task}</strong>
    <progress aria-label={label} value={fraction} />
    <span>
      {Math.floor(fraction * 100)}%{outlook && `, ${outlook}`}
    </span>
  </div>
);
