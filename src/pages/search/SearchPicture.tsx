import type { ReactNode } from 'react';
import type { SearchSetup } from '../../core/links/routes';
import { range } from '../../core/math';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import { MEASURE_NAMES } from '../../core/search/measureNames';
import { recordFor } from '../../core/search/records';
import { grouped } from '../../core/words';
import { Drawing } from '../../scene/Drawing';
import { paintsFor } from '../../scene/palette';
import { caption, cardFace, type Scene } from '../../scene/scene';

const SIZE = { width: 480, height: 270, em: 16 };
const ROWS = 4;

/** Only a search can tell the records of another gap, so its cards lie face down. */
const unknownRecord = (n: number): { deck: string[]; value: undefined } => ({
  deck: Array<string>(n).fill('?'),
  value: undefined,
});

/** The last rows of a search at rest: each size's record deck, and what it scores. */
function sceneOf({ gap, n, measure }: SearchSetup): Scene {
  const measured = measure === 'repeat' ? 'firstRepeat' : measure;
  const sizes = range(Math.max(1, n - ROWS + 1), n);
  const pitch = Math.min(38, 350 / n);
  const rows = sizes.map((size, row) => ({
    ...(gap === OEIS_GAP ? recordFor(measured, size) : unknownRecord(size)),
    size,
    y: SIZE.height / 2 + 14 + 57 * (row - (sizes.length - 1) / 2),
  }));
  const left = (SIZE.width - n * pitch - 70) / 2;
  const cards = rows.flatMap(({ deck, size, y }) => {
    const paints = paintsFor(deck);
    return deck.map((label, place) => ({
      id: `${size} ${place}`,
      face: cardFace(label, pitch * 0.88, { paint: paints.get(label) }),
      pose: { x: left + (place + 0.5) * pitch, y },
    }));
  });
  const marks = rows.map(({ value, y }) =>
    caption(value === undefined ? '?' : grouped(value), { x: SIZE.width - left, y }, 24, {
      anchor: 'end',
      tone: 'action',
    }),
  );
  const heading = caption(
    MEASURE_NAMES[measured](),
    { x: SIZE.width - left, y: (rows.at(0)?.y ?? 0) - 42 },
    16,
    { anchor: 'end' },
  );
  return { size: SIZE, marks: [heading, ...marks], lists: { records: cards } };
}

export const SearchPicture = ({ setup }: { setup: SearchSetup }): ReactNode => (
  <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} width="100%" height="100%" aria-hidden>
    <Drawing scene={sceneOf(setup)} />
  </svg>
);
