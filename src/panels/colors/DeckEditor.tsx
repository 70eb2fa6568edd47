import { Check, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { type Deck, DECK_LIMIT } from '../../core/colors/deck';
import { clamp } from '../../core/math';
import { Button } from '../../ui/Button';
import { Card, CardList } from '../../ui/cards/Card';
import { paintsFor } from '../../ui/cards/palette';
import type { Size } from '../../ui/useSize';
import { colorChoices, colorTyped } from './colorChoices';
import styles from './DeckEditor.module.css';
import { layOutGrid } from './grid';
import { Places } from './Places';

interface DeckEditorProps {
  deck: Deck;
  size: Size;
  onChange: (deck: Deck) => void;
  onDone: () => void;
}

const focus = (button: HTMLButtonElement | null): void => button?.focus({ preventScroll: true });

/** Recolors, adds and removes cards. Every change applies at once. */
export function DeckEditor({ deck, size, onChange, onDone }: DeckEditorProps): ReactNode {
  const [chosen, choose] = useState(0);
  const selected = Math.min(chosen, deck.length - 1);
  const labels = useMemo(() => colorChoices(deck), [deck]);
  const paints = paintsFor(labels);
  const area = { ...size, height: size.height - 2 * size.em };
  const grid = layOutGrid(deck.length, area);

  const recolor = (label: string): void => onChange(deck.with(selected, label));
  const cycle = (by: number): void =>
    recolor(labels.at((labels.indexOf(deck[selected]) + by) % labels.length) ?? deck[selected]);
  const go = (by: number): void => choose(clamp(selected + by, 0, deck.length - 1));

  function add(): void {
    if (deck.length === DECK_LIMIT) return;
    onChange(deck.toSpliced(selected, 0, deck[selected]));
    choose(selected + 1);
  }

  function remove(): void {
    if (deck.length > 1) onChange(deck.toSpliced(selected, 1));
  }

  function press(event: KeyboardEvent): void {
    const actions: Record<string, (() => void) | undefined> = {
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
      Escape: onDone,
    };
    const act = /^[\p{L}\d]$/u.test(event.key)
      ? () => recolor(colorTyped(deck, event.key) ?? deck[selected])
      : actions[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  return (
    <>
      <CardList label="Deck">
        {deck.map((label, index) => (
          <Card
            key={index}
            id={index}
            label={label}
            width={grid.cardWidth}
            pose={grid.at(index)}
            paint={paints.get(label)}
            mark={index === selected ? 'selected' : undefined}
            note={`place ${index + 1}`}
            button={{
              ref: index === selected ? focus : undefined,
              tabIndex: index === selected ? 0 : -1,
              'aria-pressed': index === selected,
              onClick: () => choose(index),
              onKeyDown: press,
            }}
          />
        ))}
      </CardList>
      <Places count={deck.length} size={area} />
      <fieldset aria-label={`Color of place ${selected + 1}`} className={styles.colors}>
        {labels.map((label) => (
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
      <div className={styles.tools}>
        <Button
          icon={Plus}
          iconOnly="narrow"
          aria-disabled={deck.length === DECK_LIMIT}
          onClick={add}
        >
          Add a card
        </Button>
        <Button icon={Minus} iconOnly="narrow" aria-disabled={deck.length === 1} onClick={remove}>
          Remove the card
        </Button>
        <p>Pick a card, then its color.</p>
        <Button look="solid" icon={Check} onClick={onDone}>
          Done
        </Button>
      </div>
    </>
  );
}
