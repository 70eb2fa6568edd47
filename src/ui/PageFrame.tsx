import type { ReactNode } from 'react';
import styles from './PageFrame.module.css';

interface PageFrameProps {
  title: string;
  intro: string;
  /** The main thing on the page. */
  children: ReactNode;
  /** Shown above `aside`. On a phone they come first, so that the content cannot shift them. */
  controls?: ReactNode;
  aside?: ReactNode;
  below?: ReactNode;
}

/** The ordinary page. On a phone it is one column. */
export const PageFrame = ({
  title,
  intro,
  children,
  controls,
  aside,
  below,
}: PageFrameProps): ReactNode => (
  <div className={styles.page} data-aside={aside !== undefined}>
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{intro}</p>
    </div>
    {controls && <div className={styles.controls}>{controls}</div>}
    <div className={styles.main}>{children}</div>
    {aside && <div className={styles.aside}>{aside}</div>}
    {below && <div className={styles.below}>{below}</div>}
  </div>
);
