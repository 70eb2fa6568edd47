import { t } from '../../messages/t';
import { abridged, distinctNames } from '../../words';
import { type PlayingCard, playingName, readPlayingCard } from './playingCards';

/** How a card is shown. In a run, a card is always its number. */
export interface CardLabel {
  /** As it was typed, for lists, files and programs. */
  label: string;
  /** As it is drawn. */
  text: string;
  /** The text, with a number if another card has the same name, as in Sam (3). */
  distinct: string;
  playing?: PlayingCard;
}

/** Anything that knows its cards' faces, as a run does. Numbered cards need none. */
interface Labeled {
  faces: readonly CardLabel[];
}

const NUMBER = /^[-+−]?\d+([.,]\d+)?$/;

/** Whether a word is a card by itself: a number or a playing card. */
export const isValue = (word: string): boolean =>
  NUMBER.test(word) || readPlayingCard(word) !== undefined;

/** Starts like a pupil's name. Only names are numbered when they repeat: “7” and “red” are not. */
const NAME = /^[\p{Lu}\p{Lo}][\p{L}\p{M}]/u;

const plainFace = (label: string, distinct = label): CardLabel => ({
  label,
  text: label,
  distinct,
});

export function labelsFor(labels: readonly string[]): CardLabel[] {
  const cards = labels.flatMap((label) => {
    const playing = readPlayingCard(label);
    return playing ? [{ label, text: playing.text, distinct: playing.text, playing }] : [];
  });
  if (cards.length === labels.length && !labels.every((label) => NUMBER.test(label))) return cards;
  const distinct = labels.every((label) => NAME.test(label)) ? distinctNames(labels) : labels;
  return labels.map((label, index) => plainFace(label, distinct[index]));
}

export const labelOf = ({ faces }: Labeled, card: number): CardLabel =>
  faces[card - 1] ?? plainFace(String(card));

/** One sentence in three forms: for “card 7”, for “the queen of spades” and for “Sam”. */
export type Wording = (card: string) => Record<'number' | 'playing' | 'name', string>;

export const say = ({ distinct, playing }: CardLabel, wording: Wording): string =>
  playing
    ? wording(playingName(playing)).playing
    : wording(distinct)[NUMBER.test(distinct) ? 'number' : 'name'];

/** A card's name outside a sentence, such as “card 7” or “the queen of spades”. */
export const nameOf = (face: CardLabel): string =>
  say(face, (card) => ({
    number: t('card {card}', { card }),
    // Translators: a playing card by itself, such as “the queen of spades”.
    playing: t('the {card}', { card }),
    name: card,
  }));

/** Cards by their labels: all of them, unless `most` is given. */
export function listCards({ faces }: Labeled, cards: Int32Array, most = Infinity): string {
  const joint = faces.some(({ label }) => label.includes(',')) ? '; ' : ', ';
  return abridged(cards, most, (card) => faces[card - 1]?.label ?? card, joint);
}
