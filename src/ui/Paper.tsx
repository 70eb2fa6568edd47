import { type ReactNode, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import styles from './Paper.module.css';
import { useWindowEvent } from './useWindowEvent';

/** Content that is printed in place of the page. It is rendered only while printing. */
export function Paper({ children }: { children: () => ReactNode }): ReactNode {
  const [printing, setPrinting] = useState(false);
  // The browser lays out the paper as soon as this returns, so the render cannot wait.
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  const pages = printing && children();
  return pages && createPortal(<div className={styles.paper}>{pages}</div>, document.body);
}
