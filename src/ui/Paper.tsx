import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import styles from './Paper.module.css';

/** Content that is printed in place of the page. It is rendered only while printing. */
export function Paper({ children }: { children: () => ReactNode }): ReactNode {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays out the paper as soon as this returns, so the render cannot wait.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  const pages = printing && children();
  return pages && createPortal(<div className={styles.paper}>{pages}</div>, document.body);
}
