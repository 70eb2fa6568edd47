import { type ReactNode, useEffect, useRef } from 'react';
import type { ShownVariable } from '../../core/programs/frame';
import { Scroller } from '../../ui/layout';
import styles from './ProgramPane.module.css';

const MOST_PRINTED = 5_000;
const LONGEST_VALUE = 200;

/** The output so far, scrolled to its end. */
export function Printed({ text }: { text: string }): ReactNode {
  const output = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const scroller = output.current?.parentElement;
    if (scroller && text) scroller.scrollTop = scroller.scrollHeight;
  }, [text]);
  return (
    <div className={styles.printed}>
      <p aria-hidden>Printed so far</p>
      <Scroller label="Printed">
        <pre ref={output}>
          {text.length > MOST_PRINTED ? `…${text.slice(-MOST_PRINTED)}` : text}
        </pre>
      </Scroller>
    </div>
  );
}

/** The variables, with those that this line changed lit. One name in two functions says whose it is. */
export function Variables({ variables }: { variables: ShownVariable[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const [scroller, lit] = [list.current?.parentElement, list.current?.querySelector('mark')];
    if (!scroller || !lit) return;
    const least = lit.offsetTop + lit.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(lit.offsetTop, Math.max(scroller.scrollTop, least));
  }, [variables]);
  return (
  <div className={styles.variables}>
    <p aria-hidden>Variables</p>
    <Scroller label="Variables">
      <ul ref={list}>
        {variables.map(({ scope, name, text, changed }, index) => {
          const Value = changed ? 'mark' : 'span';
          const isAmbiguous = variables.some(
            (other) => other.name === name && other.scope !== scope,
          );
          return (
            <li key={index}>
              <Value>
                {scope && isAmbiguous ? `${name} in ${scope}` : name} ={' '}
                {text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}
              </Value>
            </li>
          );
        })}
      </ul>
    </Scroller>
  </div>
);
}
