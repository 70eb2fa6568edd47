import { abridged } from '../words';
import { readPlayingCard } from './playingCards';

/** How a card is shown. Underneath, it is always its number. */
export interface CardLabel {
  /** As it was typed, for lists, files and programs. */
  label: string;
  /** As it is drawn. */
  text: string;
  /** As it is said within a sentence, and at the start of one. */
  name: string;
  title: string;
  /** Given for a playing card only. */
  red?: boolean;
}

/** Anything that knows its cards' faces, as a run does. Numbered cards need none. */
interface Labeled {
  faces: readonly CardLabel[];
}

const NUMBER = /^[-+−]?\d+([.,]\d+)?$/;

/** Whether a word is a card by itself: a number or a playing card. */
export const isValue = (word: string): boolean =>
  NUMBER.test(word) || readPlayingCard(word) !== undefined;

const plainFace = (label: string): CardLabel =>
  NUMBER.test(label)
    ? { label, text: label, name: `card ${label}`, title: `Card ${label}` }
    : { label, text: label, name: label, title: label };

export const isName = ({ name, label }: CardLabel): boolean => name === label;

export function labelsFor(labels: readonly string[]): CardLabel[] {
  const playing = labels.flatMap((label) => {
    const card = readPlayingCard(label);
    return card ? [{ ...card, label, name: `the ${card.name}`, title: `The ${card.name}` }] : [];
  });
  const arePlaying = playing.length === labels.length && !labels.every((l) => NUMBER.test(l));
  return arePlaying ? playing : labels.map(plainFace);
}

export const labelOf = ({ faces }: Labeled, card: number): CardLabel =>
  faces[card - 1] ?? plainFace(String(card));

/** Cards by their labels: all of them, unless `most` is given. */
export function listCards({ faces }: Labeled, cards: Int32Array, most = Infinity): string {
  const joint = faces.some(({ label }) => label.includes(',')) ? '; ' : ', ';
  return abridged(cards, most, (card) => faces[card - 1]?.label ?? card, joint);
}
