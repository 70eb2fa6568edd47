import type { ReactNode } from 'react';
import type { ThrowFrame, ThrowRun } from '../../core/throwing/run';
import { grouped } from '../../core/words';
import type { StageProps } from '../../player/panel';
import { Card, CardList } from '../../ui/cards/Card';
import { Arrow, Caption, Cue, Slot } from '../../ui/cards/marks';
import { LIT, SPENT } from '../../ui/cards/palette';
import { overTheTop } from '../../ui/geometry';
import { deckX, layOut, pileX, shownIndexes } from './layout';
import { PatternStrip } from './PatternStrip';

export function Stage({
  run,
  frame,
  size,
  stride,
  withheld,
  onPick,
}: StageProps<ThrowRun, ThrowFrame>): ReactNode {
  const { deck, discarded, made, next } = frame;
  const { em } = size;
  const layout = layOut(run.setup.n, size);
  const { cardWidth, cardHeight, deckY, pileY, pileScale } = layout;

  const shown = shownIndexes(deck.length, layout.slots - 1);
  const x = (slot: number): number => deckX(layout, slot, shown.length + (next ? 1 : 0));
  const gap = shown.indexOf('gap');
  const pile = Array.from(discarded.subarray(1 - layout.pileSlots));
  const coming = withheld ? undefined : next;
  const lift = cardHeight * 0.12;
  const [upperEdge, captionY] = [deckY - cardHeight / 2, deckY + cardHeight / 2 + 0.95 * em];

  // Stepping back flies the same card along the same path.
  const flown = stride > 0 ? made : next;
  const peakOf = (card: number): number | undefined => {
    if (card !== flown?.card) return undefined;
    return flown.letter === 'U'
      ? Math.min(layout.arcY + cardHeight * 0.2, deckY - cardHeight * 0.7)
      : deckY - 2.5 * lift;
  };

  const pileSlot = { x: pileX(layout, pile.length), y: pileY };
  const pileEdge = pileY - (cardHeight * pileScale) / 2 - 0.45 * em;

  // The two captions keep apart under a short row, and inside the stage under a full one.
  const [front, back] = [x(0), x(shown.length - 1)];
  const topX = next ? Math.max(2.7 * em, Math.min(front, (front + back) / 2 - 2.6 * em)) : front;
  const bottomX = Math.min(size.width - 3.4 * em, Math.max(back, topX + 5.8 * em));
  // The throw's arrow starts under the caption, or passes behind it on a low stage.
  const underCaption = captionY + 0.8 * em;
  const throwY = pileEdge - underCaption > em ? underCaption : deckY + cardHeight / 2;

  return (
    <>
      <PatternStrip pattern={run.setup.pattern} frame={frame} />
      <CardList label="Deck">
        {shown.map((index, slot) => {
          if (index === 'gap') return null;
          const card = deck[index];
          const lifted = index === 0 && coming;
          return (
            <Card
              key={card}
              id={card}
              label={String(card)}
              width={cardWidth}
              pose={{ x: x(slot), y: lifted ? deckY - lift : deckY, rotate: lifted ? -4 : 0 }}
              peak={peakOf(card)}
              paint={next ? undefined : LIT}
              mark={lifted ? 'lifted' : next && card === made?.card ? 'landed' : undefined}
              button={onPick && { onClick: () => onPick(card) }}
            />
          );
        })}
      </CardList>
      {gap >= 0 && (
        <Caption
          at={{ x: x(gap), y: deckY }}
          small
        >{`⋯\n${grouped(deck.length - shown.length + 1)}\nmore`}</Caption>
      )}
      <Caption at={{ x: topX, y: captionY }} opaque>
        {next ? 'top · front' : 'remains'}
      </Caption>
      {next && (
        <Caption at={{ x: bottomX, y: captionY }} opaque>
          bottom · back
        </Caption>
      )}

      <CardList label="Discarded">
        {pile.map((card, slot) => (
          <Card
            key={card}
            id={card}
            label={String(card)}
            width={cardWidth}
            pose={{
              x: pileX(layout, slot),
              y: pileY,
              scale: pileScale,
              rotate: ((card * 7) % 5) - 2,
            }}
            peak={peakOf(card)}
            paint={SPENT}
            mark={card === made?.card ? 'landed' : undefined}
          />
        ))}
      </CardList>
      {run.lastStep > 0 && (
        <Caption
          anchor="left"
          at={{
            x: pileX(layout, 0) - (cardWidth * pileScale) / 2,
            y: pileY + (cardHeight * pileScale) / 2 + 0.95 * em,
          }}
        >
          Discarded: {grouped(discarded.length)}
          {pile.length < discarded.length && `, the last ${pile.length} shown`}
        </Caption>
      )}

      <Cue step={frame.step}>
        {coming?.letter === 'U' && (
          <>
            <Slot at={{ x: x(shown.length), y: deckY }} width={cardWidth} height={cardHeight} />
            <Arrow
              path={overTheTop(
                { x: x(0), y: upperEdge - lift - 0.5 * em },
                { x: x(shown.length), y: upperEdge - 0.55 * em },
                layout.arcY,
              )}
            />
          </>
        )}
        {coming?.letter === 'D' && (
          <>
            <Slot at={pileSlot} width={cardWidth * pileScale} height={cardHeight * pileScale} />
            <Arrow
              path={`M${x(0)} ${throwY} C${x(0)} ${pileEdge} ${pileSlot.x} ${throwY - Math.min(em, Math.abs(pileSlot.x - x(0)) / 8)} ${pileSlot.x} ${pileEdge}`}
            />
          </>
        )}
      </Cue>
    </>
  );
}
