import type { ReactNode } from 'react';
import type { Deck } from '../../core/colors/deck';
import { type Layering, moveKind } from '../../core/colors/layers';

/** A row of the Layers tab. */
export interface LayerRow {
  name: string;
  note: ReactNode;
  colors: Deck;
  /** What it does when its turn comes. */
  next: string;
  /** Whether the top card is in it. */
  plays: boolean;
  /** Its part in the cycle's length, once the deck is on its cycle. */
  factor?: string;
}

/** How often the layer at a depth plays. */
function turn(depth: number): ReactNode {
  if (depth > 8)
    return (
      <>
        plays 1 move in 2<sup>{depth}</sup>
      </>
    );
  return `plays every ${2 ** depth}${2 ** depth % 10 === 2 ? 'nd' : 'th'} move`;
}

function restNote({ rest, base }: Layering): string {
  if (!base) return 'not in layers yet';
  if (base.cycle === 1) return 'one color never changes';
  return `${rest[0]} and ${rest[1]} swap forever${base.moving < rest.length ? '; the rest lie still' : ''}`;
}

/** A row for each layer, outermost first, and one for all that lies beneath them. */
export function layerRows(layering: Layering, top: string): LayerRow[] {
  const { layers, rest, base } = layering;
  const rows = layers.map(({ color, next }, index) => ({
    name: `Layer ${index + 1}`,
    note: turn(index + 1),
    colors: [color],
    next,
    factor: base && '× 2',
  }));
  const beneath = {
    name: base ? 'Base' : 'Unsettled',
    note: restNote(layering),
    colors: rest,
    next: moveKind(rest) ?? 'turn',
    factor: base && String(base.cycle),
  };
  return [...rows, beneath].map((row) => ({ ...row, plays: row.colors.includes(top) }));
}
