import { t, type Text } from '../../core/messages/t';

/** How the front page shows a puzzle. */
export interface ShownPuzzle {
  /** The set-up that plays, and how far. It stops well short of its answer. */
  demo: string;
  rule: Text;
  /** The small set-up that the guessing game starts from. */
  firstGuess: string;
}

export const SHOWN: ShownPuzzle[] = [
  {
    demo: 'throw?n=6&until=4',
    rule: () => t('Throw one away, move one to the bottom, and repeat. Which card is left?'),
    firstGuess: 'throw?n=3&hide=1',
  },
  {
    demo: 'count?until=6',
    rule: () => t('Count around the circle. Sevens reverse and elevens skip. Who says 100?'),
    firstGuess: 'count?to=8&hide=1',
  },
  {
    demo: 'colors?deck=012110&until=5',
    rule: () => t('The top card jumps past its last match. When does a deck come back?'),
    firstGuess: 'colors?deck=011&hide=1',
  },
];
