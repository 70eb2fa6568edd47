import { Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { ColorFrame, ColorRun } from '../../core/colors/run';
import type { StageProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Card, CardList } from '../../ui/cards/Card';
import { Strip } from '../../ui/cards/marks';
import { paintsFor } from '../../ui/cards/palette';
import { DeckEditor } from './DeckEditor';
import { layOutGrid } from './grid';
import { NextMove } from './NextMove';
import { Places } from './Places';
import { Twin } from './Twin';

type Props = StageProps<ColorRun, ColorFrame>;

function Playing({ run, frame, size, stride, withheld, onPick, editing }: Props): ReactNode {
  const { cards, deck, made } = frame;
  const next = withheld ? undefined : frame.next;
  const paints = useMemo(() => paintsFor(run.setup.deck), [run]);
  const grid = layOutGrid(deck.length, size);
  // A deck that reaches under the Edit button keeps its marks below it.
  const underButton =
    editing && grid.at(grid.columns - 1).x + grid.pitch > size.width - 8 * size.em;
  const clearance = (underButton ? 3.4 : 0.4) * size.em;
  const flown = stride > 0 ? made?.landing : 0;
  const peak = Math.max(grid.cardHeight * 0.55, grid.at(0).y - grid.cardHeight * 0.95);

  return (
    <>
      {!frame.next && run.measures && (
        <Twin step={run.measures.transient} em={size.em} {...{ deck, paints, grid, clearance }} />
      )}
      <CardList label="Deck">
        {deck.map((label, index) => {
          const { x, y } = grid.at(index);
          const lifted = next && index === 0;
          const role =
            index === next?.lastMatch ? 'match' : index === next?.landing ? 'between' : undefined;
          return (
            <Card
              key={cards[index]}
              id={cards[index]}
              label={label}
              width={grid.cardWidth}
              pose={lifted ? { x, y: y - grid.cardHeight * 0.12, rotate: -4 } : { x, y }}
              peak={index === flown ? peak : undefined}
              paint={paints.get(label)}
              mark={lifted ? 'lifted' : (role ?? (index === made?.landing ? 'landed' : undefined))}
              note={onPick && `place ${index + 1}`}
              button={onPick && { onClick: () => onPick(index + 1) }}
            />
          );
        })}
      </CardList>
      <Places count={deck.length} size={size} />
      <NextMove
        grid={grid}
        clearance={clearance}
        move={next}
        step={frame.step}
        count={deck.length}
        size={size}
      />
    </>
  );
}

export function Stage(props: Props): ReactNode {
  const { frame, size, editing } = props;
  const [asked, setAsked] = useState<'edit' | 'done'>();
  // Only a starting deck can be edited, so a step puts the editor away.
  if (asked === 'edit' && frame.step > 0) setAsked(undefined);

  if (editing && asked === 'edit') {
    return (
      <DeckEditor
        deck={editing.setup.deck}
        size={size}
        onChange={(deck) => editing.change({ deck })}
        onDone={() => setAsked('done')}
      />
    );
  }
  return (
    <>
      <Playing {...props} />
      {editing && (
        <Strip>
          <span />
          <Button
            icon={Pencil}
            iconOnly="narrow"
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- It takes back the focus that the closed editor had.
            autoFocus={asked === 'done'}
            onClick={() => {
              editing.rewind();
              setAsked('edit');
            }}
          >
            Edit deck
          </Button>
        </Strip>
      )}
    </>
  );
}
