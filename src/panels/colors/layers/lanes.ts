import { range } from '../../../core/math';
import { t } from '../../../core/messages/t';
import type { Deck } from '../../../core/puzzles/colors/deck';
import type { Layering } from '../../../core/puzzles/colors/layers';
import { grouped } from '../../../core/words';

/** A row of the stage: a layer, several that are folded together, or all that lies beneath them. */
export interface Lane {
  name: string;
  note: string;
  colors: Deck;
  folded?: boolean;
  /** What it multiplies the cycle's length by, such as “× 2”, once the deck is on its cycle. */
  factor?: string;
}

/** A row for a layer that the run has at another step. */
const vacantLane = (first: boolean): Lane => ({
  name: '',
  note: first ? t('room for a layer') : '',
  colors: [],
});

/** A layer has no number, since “Layer 1” would read as color 1. Its note tells it from the others. */
const layerLane = ({ layers, base }: Layering, depth: number): Lane => ({
  name: t('Layer'),
  note:
    depth > 10
      ? t('seldom plays')
      : t('plays every {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} move', {
          nth: 2 ** depth,
        }),
  colors: [layers[depth - 1].color],
  factor: base && '× 2',
});

function foldedLane({ layers, base }: Layering, first: number, last: number): Lane {
  const count = last - first + 1;
  return {
    name: t('{count, plural, one {# layer} other {# layers}}', { count }),
    note: t('folded into one row'),
    colors: layers.slice(first - 1, last).map(({ color }) => color),
    folded: true,
    factor: base && (count > 9 ? t('× 2 each') : `× ${grouped(2 ** count)}`),
  };
}

function restLane({ rest, base }: Layering): Lane {
  // Translators: names the row of cards that are in no layer yet, in about 10 letters.
  if (!base) return { name: t('Unsettled'), note: t('not in layers yet'), colors: rest };
  const note = base.cycle === 1 ? t('one color never changes') : t('two colors swap forever');
  return { name: t('Base'), note, colors: rest, factor: String(base.cycle) };
}

/**
 * The layers in `rows` rows, over one row for the rest. If there are too few rows, the middle
 * layers share one, since the first layers play the most and the last is the one that may break up.
 */
export function lanesOf(layering: Layering, rows: number): Lane[] {
  const count = layering.layers.length;
  const single = (depth: number): Lane =>
    depth > count ? vacantLane(depth === count + 1) : layerLane(layering, depth);
  if (rows >= count) return [...range(1, rows).map(single), restLane(layering)];
  const below = rows > 2 ? [single(count)] : [];
  const above = range(1, rows - 1 - below.length).map(single);
  const folded = foldedLane(layering, above.length + 1, count - below.length);
  return [...above, folded, ...below, restLane(layering)];
}
