import { Check, Minus, Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { mod } from '../../core/math';
import { t } from '../../core/messages/t';
import { type Deck, DECK_LIMIT } from '../../core/puzzles/colors/deck';
import { type ColorSetup, refusalOf } from '../../core/puzzles/colors/run';
import type { EditorProps } from '../../player/panel';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import { type Paint, paintsFor } from '../../scene/palette';
import { cardFace, type Piece, type Scene } from '../../scene/scene';
import { Button } from '../../ui/Button';
import { Alert } from '../../ui/layout';
import { useKeys } from '../../ui/useKeys';
import { useWindowEvent } from '../../ui/useWindowEvent';
import { colorTyped } from './colorChoices';
import styles from './DeckEditor.module.css';
import { type EditAction, editingReducer, isSameDeck, startEditing } from './editing';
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
    spoken: t('{label}, place {place}', { label, place: index + 1 }),
    current: index === selected,
    answer: index,
  }));
  return { size, marks: numbers, lists: { deck: cards } };
}

/** Recolors, adds and removes cards. Every change applies at once, and can be undone. */
export function DeckEditor({ setup, size, change, onDone }: EditorProps<ColorSetup>): ReactNode {
  const [state, setState] = useState(() => startEditing(setup.deck));
  const { deck, selected, colors, past } = state;
  if (!isSameDeck(setup.deck, deck))
    setState(editingReducer(state, { type: 'replace', deck: setup.deck }));
  const paints = paintsFor(colors);
  const [refused, setRefused] = useState<{ from: ColorSetup; wanted: ColorSetup }>();
  const refusal = refused?.from === setup && refusalOf(refused.wanted);
  const cards = useRef<HTMLDivElement>(null);

  // The deck's text field is outside this component, in the set-up.
  function onFocusChange({ type, target }: Event): void {
    if (!(target instanceof Element && target.matches('input, textarea'))) return;
    setState((now) =>
      editingReducer(now, { type: type === 'focusin' ? 'enterField' : 'leaveField' }),
    );
  }
  useWindowEvent('focusin', onFocusChange);
  useWindowEvent('focusout', onFocusChange);

  function act(action: EditAction): void {
    const next = editingReducer(state, action);
    const wanted = { ...setup, deck: next.deck };
    if (refusalOf(wanted)) return setRefused({ from: setup, wanted });
    setRefused(undefined);
    setState(next);
    if (next.deck !== deck) change({ deck: next.deck });
  }

  /** A key acts on the chosen card, so it also takes the focus there. */
  function press(action: EditAction): void {
    flushSync(() => act(action));
    cards.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  const select = (place: number): void => act({ type: 'select', place });
  const go = (place: number): void => press({ type: 'select', place });
  const recolor = (color = deck[selected]): void => press({ type: 'recolor', color });
  const cycle = (by: number): void =>
    recolor(colors[mod(colors.indexOf(deck[selected]) + by, colors.length)]);
  const add = (): void => press({ type: 'add' });
  const remove = (): void => press({ type: 'remove' });

  useKeys(
    {
      ArrowLeft: () => go(selected - 1),
      ArrowRight: () => go(selected + 1),
      ArrowUp: () => cycle(1),
      ArrowDown: () => cycle(-1),
      Home: () => go(0),
      End: () => go(deck.length - 1),
      '+': add,
      Insert: add,
      '-': remove,
      Delete: remove,
      Backspace: remove,
      'Ctrl+z': () => press({ type: 'undo' }),
      Character: (key) => recolor(colorTyped(colors, deck, key)),
      Escape: onDone,
    },
    'overlay',
  );

  return (
    <>
      <div className={styles.tools}>
        <Button
          icon={Plus}
          iconOnly
          aria-disabled={deck.length === DECK_LIMIT}
          onClick={() => act({ type: 'add' })}
        >
          {t('Add a card')}
        </Button>
        <Button
          icon={Minus}
          iconOnly
          aria-disabled={deck.length === 1}
          onClick={() => act({ type: 'remove' })}
        >
          {t('Remove the card')}
        </Button>
        <Button
          icon={Undo2}
          iconOnly
          aria-disabled={past.length === 0}
          onClick={() => act({ type: 'undo' })}
        >
          {t('Undo')}
        </Button>
        <p>{t('Pick a card, then its color.')}</p>
        <Button look="solid" icon={Check} onClick={onDone}>
          {t('Done')}
        </Button>
      </div>
      <div ref={cards}>
        <Drawing
          scene={editorScene(deck, selected, paints, size)}
          picking={{ onPick: select, selected }}
        />
      </div>
      {refusal && (
        <div className={styles.refusal}>
          <Alert>{refusal}</Alert>
        </div>
      )}
      <output className="unseen">
        {t('Place {place} of {count}: {label}', {
          place: selected + 1,
          count: deck.length,
          label: deck[selected],
        })}
      </output>
      <fieldset
        aria-label={t('Color of place {place}', { place: selected + 1 })}
        className={styles.colors}
      >
        {colors.map((label) => (
          <button
            key={label}
            type="button"
            aria-label={t('Color {label}', { label })}
            dir="auto"
            translate="no"
            aria-pressed={label === deck[selected]}
            style={paints.get(label)}
            onClick={() => act({ type: 'recolor', color: label })}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}
