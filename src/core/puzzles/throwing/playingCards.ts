import { t } from '../../messages/t';

export const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const SUITS = [
  { sign: '♠', outline: '♤', name: 'spades', red: false },
  { sign: '♥', outline: '♡', name: 'hearts', red: true },
  { sign: '♦', outline: '♢', name: 'diamonds', red: true },
  { sign: '♣', outline: '♧', name: 'clubs', red: false },
];

export const PACK = SUITS.flatMap(({ sign }) => RANKS.map((rank) => rank + sign));

export interface PlayingCard {
  /** As it is drawn, such as Q♠. */
  text: string;
  /** Its places in the lists of ranks and suits. */
  rank: number;
  suit?: number;
  red: boolean;
}

/** Every way to write a card, the same in all languages, in lower case and without spaces. */
const SPELLINGS = new Map<string, PlayingCard>();
RANKS.forEach((rank, index) => {
  const name = RANK_NAMES[index];
  const ranks = [rank.toLowerCase(), name];
  for (const written of ranks) SPELLINGS.set(written, { text: rank, rank: index, red: false });
  // Judges write the ten as T, which is a card only beside a suit.
  if (rank === '10') ranks.push('t');
  for (const suit of SUITS) {
    const card = { text: rank + suit.sign, rank: index, suit: SUITS.indexOf(suit), red: suit.red };
    for (const written of ranks) {
      for (const sign of [suit.sign, suit.outline]) {
        SPELLINGS.set(written + sign, card).set(sign + written, card);
      }
      SPELLINGS.set(`${written}of${suit.name}`, card);
      if (written !== name) SPELLINGS.set(written + suit.name[0], card);
    }
  }
});

/** A phone's keyboard adds a variation selector to a suit, to ask for the emoji. */
export const readPlayingCard = (label: string): PlayingCard | undefined =>
  SPELLINGS.get(label.toLowerCase().replace(/\s|\p{Variation_Selector}/gu, ''));

/** As it is said, such as “queen of spades”. */
export function playingName(card: PlayingCard): string {
  const rank = [
    // Translators: the ranks of playing cards. A card is the subject of the messages “The {card} …”. If its article depends on the rank, put it here, and start those messages with another word.
    t('ace', {}, 'playing card'),
    t('two', {}, 'playing card'),
    t('three', {}, 'playing card'),
    t('four', {}, 'playing card'),
    t('five', {}, 'playing card'),
    t('six', {}, 'playing card'),
    t('seven', {}, 'playing card'),
    t('eight', {}, 'playing card'),
    t('nine', {}, 'playing card'),
    t('ten', {}, 'playing card'),
    t('jack', {}, 'playing card'),
    t('queen', {}, 'playing card'),
    t('king', {}, 'playing card'),
  ][card.rank];
  if (card.suit === undefined) return rank;
  return [
    t('{rank} of spades', { rank }),
    t('{rank} of hearts', { rank }),
    t('{rank} of diamonds', { rank }),
    t('{rank} of clubs', { rank }),
  ][card.suit];
}
