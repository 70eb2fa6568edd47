import { type ReactNode, useEffect, useRef } from 'react';
import { isolated, t } from '../../core/messages/t';
import type { ProgramFrame, ShownVariable } from '../../core/programs/frame';
import { labelOf } from '../../core/programs/timelines';
import type { Aside, ProgramTrace } from '../../core/programs/trace';
import { Scroller, showMarks } from '../../ui/layout';
import styles from './ProgramState.module.css';

/** The characters of output that the console keeps, and those of a variable's value. */
const [MOST_PRINTED, LONGEST_VALUE] = [50_000, 200];

type ConsoleText = { text: string; kind?: Aside['kind'] };

/** What a terminal would show by a step: the output, with the prompts, input and errors in place. */
function consoleAt({ output, asides, lines }: ProgramTrace, frame?: ProgramFrame): ConsoleText[] {
  // At the last step it also shows what came after the recording ended.
  const upTo =
    frame && frame.step < lines.length ? frame : { step: Infinity, printed: output.length };
  let from =
    upTo.printed > MOST_PRINTED ? output.indexOf('\n', upTo.printed - MOST_PRINTED) + 1 : 0;
  from =
    from > upTo.printed || upTo.printed - from > MOST_PRINTED ? upTo.printed - MOST_PRINTED : from;
  const texts: ConsoleText[] = from > 0 ? [{ text: '…\n' }] : [];
  for (const aside of asides.filter(({ step, at }) => step <= upTo.step && at >= from)) {
    texts.push({ text: output.slice(from, aside.at) }, aside);
    from = aside.at;
  }
  return [...texts, { text: output.slice(from, upTo.printed) }];
}

export function Console({
  trace,
  frame,
}: {
  trace?: ProgramTrace;
  frame?: ProgramFrame;
}): ReactNode {
  const texts = trace ? consoleAt(trace, frame) : [];
  const length = texts.reduce((sum, { text }) => sum + text.length, 0);
  const listing = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const scroller = listing.current?.parentElement;
    if (scroller) scroller.scrollTop = scroller.scrollHeight;
  }, [length, trace]);
  return (
    <div className={styles.part}>
      <p aria-hidden>{t('Console')}</p>
      <Scroller label={t('Printed')} dir="ltr">
        <pre ref={listing} translate="no">
          {texts.map(({ text, kind }, index) => (
            <span key={index} data-kind={kind}>
              {text}
            </span>
          ))}
        </pre>
      </Scroller>
    </div>
  );
}

/** The variables, with those that this line changed lit. One name in two functions says whose it is. */
export function Variables({ variables }: { variables: ShownVariable[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => showMarks(list.current), [variables]);
  return (
    <div className={styles.part}>
      <p aria-hidden>{t('Variables')}</p>
      <Scroller label={t('Variables')} dir="ltr">
        <ul ref={list} translate="no">
          {variables.map(({ scope, name, text, changed }, index) => {
            const Row = changed ? 'mark' : 'span';
            const isAmbiguous = variables.some(
              (other) => other.name === name && other.scope !== scope,
            );
            const label = isAmbiguous ? isolated(labelOf({ scope, name })) : name;
            const value = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
            const items = value.split(', ').map((item) => isolated(item, true));
            return (
              <li key={index}>
                <Row>{`${label} = ${items.join(', ')}`}</Row>
              </li>
            );
          })}
        </ul>
      </Scroller>
    </div>
  );
}
