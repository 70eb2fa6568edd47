import type { ReactNode } from 'react';
import styles from './PageFrame.module.css';

interface PageFrameProps {
  title: string;
  intro: string;
  /** The main thing on the page. */
  children: ReactNode;
  aside?: ReactNode;
  below?: ReactNode;
}

/** The ordinary page. On a phone it is one column, with the aside straight after the main thing. */
export const PageFrame = ({ title, intro, children, aside, below }: PageFrameProps): ReactNode => (
  <div className={styles.page} data-aside={aside !== undefined}>
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{intro}</p>
    </div>
    <div className={styles.column}>{children}</div>
    {aside && <div className={styles.aside}>{aside}</div>}
    {below && <div className={styles.column}>{below}</div>}
  </div>
);
