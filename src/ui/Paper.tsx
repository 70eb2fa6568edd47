import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import styles from './Paper.module.css';

/** What is printed in place of the page, by a button or by the browser's own command. It is made then. */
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
