import { range } from '../../core/math';
import { type Deck, DECK_LIMIT } from '../../core/puzzles/colors/deck';
import { colorNames, paintsFor } from '../../scene/palette';

/** One word for each color, those that are easiest to tell apart first. */
function colorWords(): string[] {
  const groups = colorNames().split(',');
  return [0, 5, 4, 3, 6, 1, 8, 9, 10, 11].map((at) => groups[at].trim().split(' ')[0]);
}

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
const NUMBERS = range(0, DECK_LIMIT).map(String);

const hasWords = (deck: Deck): boolean => deck.some((label) => /\p{L}./u.test(label));

/**
 * The colors that the editor offers: those in `before`, in the same order, then the deck's own. If
 * the deck uses them all, one new color is added, chosen so that no other color's paint changes.
 */
export function colorChoices(deck: Deck, before: string[]): string[] {
  const inOrder = deck.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const colors = [...new Set([...before, ...inOrder])];
  if (colors.some((color) => !deck.includes(color))) return colors;
  const paints = paintsFor(colors);
  function isNew(label: string): boolean {
    if (colors.some((color) => color.toLowerCase() === label.toLowerCase())) return false;
    const after = paintsFor([...colors, label]);
    const paintOf = (color: string): string | undefined => after.get(color)?.background;
    return colors.every(
      (color) =>
        paintOf(color) === paints.get(color)?.background && paintOf(color) !== paintOf(label),
    );
  }
  const kind = hasWords(deck)
    ? colorWords()
    : colors.every((color) => /\p{L}/u.test(color))
      ? LETTERS.map((letter) => (/\p{Lu}/u.test(colors[0]) ? letter.toUpperCase() : letter))
      : [];
  return colors.concat([...kind, ...NUMBERS].find(isNew) ?? []);
}

/** The color that a key stands for: its own character or, in a deck of words, the word that it starts. */
export function colorTyped(colors: string[], deck: Deck, key: string): string | undefined {
  const typed = key.toLowerCase();
  if (hasWords(deck)) return colors.find((label) => label.toLowerCase().startsWith(typed));
  return deck.find((label) => label.toLowerCase() === typed) ?? key;
}
