import type { ReactNode } from 'react';
import styles from './Notice.module.css';

/** A bar at the bottom of the window. Its first child fills the width beside the buttons. */
export const Notice = ({ label, children }: { label: string; children: ReactNode }): ReactNode => (
  <aside aria-label={label} className={styles.offer}>
    {children}
  </aside>
);
