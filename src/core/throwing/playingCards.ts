export const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
export const RANK_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(
  ' ',
);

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
  /** As it is said, such as “queen of spades”. */
  name: string;
  red: boolean;
}

/** Every way to write a card, in lower case and without spaces. */
const SPELLINGS = new Map<string, PlayingCard>();
RANKS.forEach((rank, index) => {
  const name = RANK_NAMES[index];
  const ranks = [rank.toLowerCase(), name];
  for (const written of ranks) SPELLINGS.set(written, { text: rank, name, red: false });
  // Judges write the ten as T, which is a card only beside a suit.
  if (rank === '10') ranks.push('t');
  for (const suit of SUITS) {
    const card = { text: rank + suit.sign, name: `${name} of ${suit.name}`, red: suit.red };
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
