import type { ReactNode } from 'react';
import styles from './Notice.module.css';

/** A bar at the foot of the window. Its first child takes the room that the buttons leave. */
export const Notice = ({ label, children }: { label: string; children: ReactNode }): ReactNode => (
  <aside aria-label={label} className={styles.offer}>
    {children}
  </aside>
);
