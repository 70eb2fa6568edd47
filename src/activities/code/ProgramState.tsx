import { type ReactNode, useEffect, useRef } from 'react';
import { isolated, t } from '../../core/messages/t';
import { labelOf } from '../../core/programs/evidence';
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
      <p aria-hidden>{t('Printed so far')}</p>
      <Scroller label={t('Printed')}>
        <pre ref={output} dir="ltr" translate="no">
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
      <p aria-hidden>{t('Variables')}</p>
      <Scroller label={t('Variables')}>
        <ul ref={list} dir="ltr" translate="no">
          {variables.map(({ scope, name, text, changed }, index) => {
            const Value = changed ? 'mark' : 'span';
            const isAmbiguous = variables.some(
              (other) => other.name === name && other.scope !== scope,
            );
            const label = isAmbiguous ? isolated(labelOf({ scope, name })) : name;
            const value = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
            const items = value.split(', ').map((item) => isolated(item, true));
            return (
              <li key={index}>
                <Value>{`${label} = ${items.join(', ')}`}</Value>
              </li>
            );
          })}
        </ul>
      </Scroller>
    </div>
  );
}
