import type { ReactNode } from 'react';
import { grouped } from '../../core/words';
import { MiniDeck } from '../../ui/MiniDeck';
import { paintsFor } from '../../scene/palette';
import { Box, Columns, Stack } from '../../ui/layout';
import styles from './Explanation.module.css';
import type { Found } from './store';

const PAINTS = paintsFor(['0']).set('?', { background: 'var(--muted)', color: 'var(--surface)' });

/** The first reveal of four cards: what it turns up, the row after the move, and the decks covered. */
export const BRANCHES = [
  { choice: 'no other 0', shown: '0???', moved: '?0??', decks: 5 },
  { choice: 'last 0 in place 2', shown: '00??', moved: '0?0?', decks: 2 },
  { choice: 'last 0 in place 3', shown: '0?0?', moved: '?0?0', decks: 3 },
  { choice: 'last 0 in place 4', shown: '0??0', moved: '??00', decks: 5 },
];

const cards = (row: string): ReactNode => <MiniDeck labels={Array.from(row)} paints={PAINTS} />;

export function Explanation({ found }: { found: Found[] }): ReactNode {
  const largest = found.findLast(({ positions }) => positions !== undefined);
  return (
    <Box title="How face-down cards cover millions of decks">
      <Columns>
        <Stack>
          <p>
            A move needs only the top card’s color and the place of its last match. So the search
            deals every card face down, and chooses a color only when a card reaches the top. Each
            choice stands for many decks at once.
          </p>
          <p>
            Different choices often lead to the same position, which is solved just once.
            {largest?.positions !== undefined && (
              <>
                {' '}
                For {largest.row.n} cards, <strong>{grouped(largest.positions)} positions</strong>{' '}
                stood for all {grouped(BigInt(largest.row.decks))} decks.
              </>
            )}
          </p>
        </Stack>
        <figure className={styles.tree}>
          <figcaption>
            {cards('????')} stands for all 15 decks of 4 cards. Turn the top one up, then move it:
          </figcaption>
          <ul>
            {BRANCHES.map(({ choice, shown, moved, decks }) => (
              <li key={shown}>
                <span>
                  {cards(shown)} → {cards(moved)}
                </span>
                <small>
                  {choice}: {decks} decks
                </small>
              </li>
            ))}
          </ul>
        </figure>
      </Columns>
    </Box>
  );
}
