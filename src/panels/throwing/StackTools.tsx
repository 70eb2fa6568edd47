import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { labelOf, listCards } from '../../core/throwing/labels';
import { describe } from '../../core/throwing/narration';
import { describeMoves } from '../../core/throwing/quiz';
import { WHOLE_DECK_LIMIT } from '../../core/throwing/report';
import { startingDeck, type ThrowRun } from '../../core/throwing/run';
import { plural } from '../../core/words';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Hint, Inline } from '../../ui/layout';
import { Paper } from '../../ui/Paper';
import { RED } from './faces';
import styles from './StackTools.module.css';

const StackSheet = ({ run }: { run: ThrowRun }): ReactNode => (
  <article className={styles.sheet}>
    <h1>A stack of {plural(run.setup.n, 'card')}</h1>
    <p>Lay the cards out in this order. Gather them face down, with the first on top.</p>
    <ol>
      {Array.from(startingDeck(run), (card) => {
        const { text, red } = labelOf(run, card);
        return (
          <li key={card}>
            <strong style={red ? { color: RED } : undefined}>{text}</strong>
          </li>
        );
      })}
    </ol>
    <p>
      {describe(run.setup).rule} {describeMoves(run.setup)}
    </p>
    <p>They come out as {listCards(run, startingDeck(run).toSorted())}.</p>
  </article>
);

/** Takes a stacked deck away from the screen, to be laid out with real cards. */
export function StackTools({ run }: { run: ThrowRun }): ReactNode {
  const [printing, setPrinting] = useState(false);

  function printStack(): void {
    flushSync(() => setPrinting(true));
    addEventListener('afterprint', () => setPrinting(false), { once: true });
    print();
  }

  return (
    <Inline>
      <CopyButton text={() => listCards(run, startingDeck(run))}>Copy stack</CopyButton>
      {run.setup.n <= WHOLE_DECK_LIMIT ? (
        <Button icon={Printer} onClick={printStack}>
          Print stack
        </Button>
      ) : (
        <Hint>A copy is whole. Paper takes up to {plural(WHOLE_DECK_LIMIT, 'card')}.</Hint>
      )}
      {printing && (
        <Paper>
          {/* Real cards are dealt from the hand, whatever the stage shows. */}
          {() => <StackSheet run={{ ...run, setup: { ...run.setup, circle: false } }} />}
        </Paper>
      )}
    </Inline>
  );
}
