import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { ThrowFrame } from '../../core/puzzles/throwing/run';
import { grouped } from '../../core/words';

/** A place in the picture of an array or a ring buffer: one slot, or a note such as “12 more”. */
export interface MemoryCell {
  card?: number;
  /** The lines that count the slots left out here. */
  note?: string[];
  full?: boolean;
}

/**
 * Fits the slots into `places` cells, from the top card on. If there are too few cells, one stands
 * for most of the cards, and the empty slots get `spare` cells.
 */
export function cellsOf(frame: ThrowFrame, places: number, spare: number): MemoryCell[] {
  const { deck, discarded, made } = frame;
  const room = places - Math.min(discarded.length, spare);
  const cards = (first: number, last: number): MemoryCell[] =>
    range(first, last).map((index) => ({ card: deck[index], full: true }));

  const fits = deck.length < room || deck.length + discarded.length === places;
  // The bottom card shows only when it has just arrived. After that it is counted in the note.
  const back = made?.letter === 'U' ? 1 : 0;
  const full = fits
    ? cards(0, deck.length - 1)
    : [
        ...cards(0, room - back - 2),
        {
          note: [grouped(deck.length - room + 1), t('more', {}, 'under a number of cards')],
          full: true,
        },
        ...cards(deck.length - back, deck.length - 1),
      ];

  const empty = range(full.length + 1, places).map((): MemoryCell => ({}));
  const unseen = discarded.length - empty.length;
  if (unseen > 0)
    empty[Math.floor(empty.length / 2)] = {
      note: [grouped(unseen + 1), t('empty', {}, 'under a number of slots')],
    };
  return [...full, ...empty];
}
