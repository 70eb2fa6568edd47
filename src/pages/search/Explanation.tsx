import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { landing } from '../../core/puzzles/colors/rules';
import { grouped } from '../../core/words';
import { paintsFor } from '../../scene/palette';
import { Box, Columns, Stack } from '../../ui/layout';
import { MiniDeck } from '../../ui/MiniDeck';
import { rich } from '../../ui/rich';
import styles from './Explanation.module.css';
import { strong } from './messageTags';
import type { Found } from './reducer';

const PAINTS = paintsFor(['0']).set('?', { background: 'var(--muted)', color: 'var(--surface)' });

/** The first reveal of four cards: what it turns up, and how many decks that covers. */
export const BRANCHES = [
  { shown: '0???', decks: 5 },
  { shown: '00??', decks: 2 },
  { shown: '0?0?', decks: 3 },
  { shown: '0??0', decks: 5 },
];

export function afterMove(row: string, gap: number): string {
  const below = landing(row, gap) + 1;
  return row.slice(1, below) + row[0] + row.slice(below);
}

const cards = (row: string): ReactNode => <MiniDeck labels={Array.from(row)} paints={PAINTS} />;

const faceDown = (): ReactNode => <span className={styles.cards}>{cards('????')}</span>;

function choiceOf(shown: string, decks: number): string {
  const place = shown.lastIndexOf('0') + 1;
  return place === 1
    ? t('no other 0: {decks, plural, one {# deck} other {# decks}}', { decks })
    : t('last 0 in place {place}: {decks, plural, one {# deck} other {# decks}}', { place, decks });
}

export function Explanation({ gap, found }: { gap: number; found: Found[] }): ReactNode {
  const largest = found.findLast(({ positions }) => positions !== undefined);
  return (
    <Box title={t('How face-down cards cover millions of decks')}>
      <Columns>
        <Stack>
          <p>
            {t(
              'A move needs only the top card’s color and the place of its last match. So the search deals every card face down, and chooses a color only when a card reaches the top. Each choice stands for many decks at once.',
            )}
          </p>
          <p>
            {t('Different choices often lead to the same position, which is solved just once.')}
          </p>
          {largest?.positions !== undefined && (
            <p>
              {rich(
                'For {n, plural, one {# card} other {# cards}}, <strong>{positions, plural, one {# position} other {# positions}}</strong> stood for all the decks: {decks}.',
                {
                  n: largest.row.n,
                  positions: largest.positions,
                  decks: grouped(BigInt(largest.row.decks)),
                  strong,
                },
              )}
            </p>
          )}
        </Stack>
        <figure className={styles.tree}>
          <figcaption>
            {rich(
              '<cards>????</cards> stands for all 15 decks of 4 cards. Turn the top one up, then move it:',
              { cards: faceDown },
            )}
          </figcaption>
          <ul>
            {BRANCHES.map(({ shown, decks }) => (
              <li key={shown}>
                <span dir="ltr">
                  {cards(shown)}
                  <span> → </span>
                  {cards(afterMove(shown, gap))}
                </span>
                <small>{choiceOf(shown, decks)}</small>
              </li>
            ))}
          </ul>
        </figure>
      </Columns>
    </Box>
  );
}
