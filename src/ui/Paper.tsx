import { type ReactNode, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Button, type ButtonProps } from './Button';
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

/** A button that prints its own `pages`, just once, where the browser would print the page's. */
export function PrintButton({
  pages,
  ...button
}: ButtonProps & { pages: () => ReactNode }): ReactNode {
  const [asked, setAsked] = useState(false);
  useWindowEvent('afterprint', () => setAsked(false));

  function start(): void {
    if (button['aria-disabled']) return;
    flushSync(() => setAsked(true));
    print();
  }

  return (
    <>
      <Button {...button} onClick={start} />
      {asked && <Paper>{pages}</Paper>}
    </>
  );
}
