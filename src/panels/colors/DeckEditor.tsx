import { Check, Minus, Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Deck, DECK_LIMIT } from '../../core/colors/deck';
import type { ColorSetup } from '../../core/colors/run';
import { clamp, mod } from '../../core/math';
import type { EditorProps } from '../../player/panel';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import { type Paint, paintsFor } from '../../scene/palette';
import { cardFace, type Piece, type Scene } from '../../scene/scene';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';
import { colorChoices, colorTyped } from './colorChoices';
import styles from './DeckEditor.module.css';
import { layOutGrid } from './grid';

function editorScene(deck: Deck, selected: number, paints: Map<string, Paint>, size: Size): Scene {
  const { at, cardWidth, numbers } = layOutGrid(deck.length, size, { above: 3.9, below: 3.6 });
  const cards = deck.map((label, index): Piece => ({
    id: String(index),
    face: cardFace(label, cardWidth, {
      paint: paints.get(label),
      look: index === selected ? 'selected' : undefined,
    }),
    pose: at(index),
    spoken: `${label}, place ${index + 1}`,
    current: index === selected,
    answer: index,
  }));
  return { size, marks: numbers, lists: { Deck: cards } };
}

/** Recolors, adds and removes cards. Every change applies at once, and can be undone. */
export function DeckEditor({
  setup: { deck },
  size,
  change,
  onDone,
}: EditorProps<ColorSetup>): ReactNode {
  const [chosen, choose] = useState(0);
  const [past, setPast] = useState<{ deck: Deck; selected: number }[]>([]);
  // The colors on offer, for as long as the deck is the editor's own work.
  const [own, setOwn] = useState<{ deck: string; colors: string[] }>();
  const colors = colorChoices(deck, own?.deck === deck.join('\n') ? own.colors : []);
  const paints = paintsFor(colors);
  const selected = Math.min(chosen, deck.length - 1);

  function show(next: Deck, place: number): void {
    setOwn({ deck: next.join('\n'), colors });
    choose(place);
    change({ deck: next });
  }

  function edit(next: Deck, place = selected): void {
    if (next.length < 1 || next.length > DECK_LIMIT || next.join('\n') === deck.join('\n')) return;
    setPast([...past, { deck, selected }]);
    show(next, place);
  }

  function undo(): void {
    const last = past.at(-1);
    if (last) show(last.deck, last.selected);
    setPast(past.slice(0, -1));
  }

  const recolor = (label = deck[selected]): void => edit(deck.with(selected, label));
  const cycle = (by: number): void =>
    recolor(colors[mod(colors.indexOf(deck[selected]) + by, colors.length)]);
  const go = (by: number): void => choose(clamp(selected + by, 0, deck.length - 1));
  const add = (): void => edit(deck.toSpliced(selected, 0, deck[selected]), selected + 1);
  const remove = (): void => edit(deck.toSpliced(selected, 1));

  useKeys(
    {
      ArrowLeft: () => go(-1),
      ArrowRight: () => go(1),
      ArrowUp: () => cycle(1),
      ArrowDown: () => cycle(-1),
      Home: () => go(-Infinity),
      End: () => go(Infinity),
      '+': add,
      Insert: add,
      '-': remove,
      Delete: remove,
      Backspace: remove,
      'Ctrl+z': undo,
      Character: (key) => recolor(colorTyped(colors, deck, key)),
      Escape: onDone,
    },
    'over',
  );

  return (
    <>
      <div className={styles.tools}>
        <Button icon={Plus} iconOnly aria-disabled={deck.length === DECK_LIMIT} onClick={add}>
          Add a card
        </Button>
        <Button icon={Minus} iconOnly aria-disabled={deck.length === 1} onClick={remove}>
          Remove the card
        </Button>
        <Button icon={Undo2} iconOnly aria-disabled={past.length === 0} onClick={undo}>
          Undo
        </Button>
        <p>Pick a card, then its color.</p>
        <Button look="solid" icon={Check} onClick={onDone}>
          Done
        </Button>
      </div>
      <Drawing scene={editorScene(deck, selected, paints, size)} picking={{ onPick: choose }} />
      <output className="unseen">{`Place ${selected + 1} of ${deck.length}: ${deck[selected]}`}</output>
      <fieldset aria-label={`Color of place ${selected + 1}`} className={styles.colors}>
        {colors.map((label) => (
          <button
            key={label}
            type="button"
            aria-label={`Color ${label}`}
            aria-pressed={label === deck[selected]}
            style={paints.get(label)}
            onClick={() => recolor(label)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}
