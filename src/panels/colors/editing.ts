import { clamp } from '../../core/math';
import { type Deck, formatDeck, parseDeck } from '../../core/puzzles/colors/deck';
import { colorChoices } from './colorChoices';

/** All that Undo brings back. */
interface Version {
  deck: Deck;
  selected: number;
  /** The colors on offer. They keep their places while the deck is edited. */
  colors: string[];
}

export interface Editing extends Version {
  past: Version[];
  /** While a text field has the focus: the state before typing, so that one Undo takes it all back. */
  beforeTyping?: Editing;
}

export type EditAction =
  | { type: 'select'; place: number }
  | { type: 'recolor'; color: string }
  | { type: 'add' | 'remove' | 'undo' | 'enterField' | 'leaveField' }
  /** A deck from outside the editor, such as a record, an example or a typed one. */
  | { type: 'replace'; deck: Deck };

export const isSameDeck = (a: Deck, b: Deck): boolean => a.join('\n') === b.join('\n');

export const startEditing = (deck: Deck): Editing => ({
  deck,
  selected: 0,
  colors: colorChoices(deck, []),
  past: [],
});

/** One undoable step, unless the deck stays the same or no link could hold it. */
function stepTo(state: Editing, wanted: Deck, place: number, offered: string[]): Editing {
  const parsed = parseDeck(formatDeck(wanted));
  if (!parsed.ok || isSameDeck(parsed.value, state.deck)) return state;
  const { past, beforeTyping: _, ...version } = state;
  const deck = parsed.value;
  return {
    deck,
    selected: Math.min(place, deck.length - 1),
    colors: colorChoices(deck, offered),
    past: [...past, version],
  };
}

/** The deck editor's state after an action. */
export function editingReducer(state: Editing, action: EditAction): Editing {
  const { deck, selected, colors, past, beforeTyping } = state;
  switch (action.type) {
    case 'select':
      return { ...state, selected: clamp(action.place, 0, deck.length - 1) };
    case 'recolor':
      return stepTo(state, deck.with(selected, action.color), selected, colors);
    case 'add':
      return stepTo(state, deck.toSpliced(selected, 0, deck[selected]), selected + 1, colors);
    case 'remove':
      return stepTo(state, deck.toSpliced(selected, 1), selected, colors);
    case 'replace':
      return { ...stepTo(beforeTyping ?? state, action.deck, selected, []), beforeTyping };
    case 'enterField':
      return { ...state, beforeTyping: state };
    case 'leaveField':
      return { ...state, beforeTyping: undefined };
    default:
      return { ...state, ...past.at(-1), past: past.slice(0, -1), beforeTyping: undefined };
  }
}
