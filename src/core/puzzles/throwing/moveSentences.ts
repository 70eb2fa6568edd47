// What happens to a card, in whole sentences. A pupil goes out, and is never thrown away.
import { t } from '../../messages/t';
import type { Wording } from './labels';
import type { Letter } from './pattern';

type MoveSentences = Record<Letter, Record<'made' | 'next', Wording>>;

export const IN_DECK: MoveSentences = {
  U: {
    made: (card) => ({
      number: t('Card {card} went to the bottom.', { card }),
      // Translators: in all messages like this, {card} is a playing card, such as “queen of spades”.
      playing: t('The {card} went to the bottom.', { card }),
      // Translators: in all messages like this, {name} is a person of any gender, or any other label.
      name: t('{name} went to the bottom.', { name: card }),
    }),
    next: (card) => ({
      number: t('Next, card {card} goes to the bottom.', { card }),
      playing: t('Next, the {card} goes to the bottom.', { card }),
      name: t('Next, {name} goes to the bottom.', { name: card }),
    }),
  },
  D: {
    made: (card) => ({
      number: t('Card {card} was thrown away.', { card }),
      playing: t('The {card} was thrown away.', { card }),
      name: t('{name} went out.', { name: card }),
    }),
    next: (card) => ({
      number: t('Next, card {card} is thrown away.', { card }),
      playing: t('Next, the {card} is thrown away.', { card }),
      name: t('Next, {name} goes out.', { name: card }),
    }),
  },
};

export const IN_CIRCLE: MoveSentences = {
  U: {
    made: (card) => ({
      // Translators: the count goes by this card in a circle, and the card stays in.
      number: t('Card {card} was passed.', { card }),
      playing: t('The {card} was passed.', { card }),
      name: t('{name} was passed.', { name: card }),
    }),
    next: (card) => ({
      number: t('Next, card {card} is passed.', { card }),
      playing: t('Next, the {card} is passed.', { card }),
      name: t('Next, {name} is passed.', { name: card }),
    }),
  },
  D: {
    made: (card) => ({
      number: t('Card {card} went out.', { card }),
      playing: t('The {card} went out.', { card }),
      name: t('{name} went out.', { name: card }),
    }),
    next: (card) => ({
      number: t('Next, card {card} goes out.', { card }),
      playing: t('Next, the {card} goes out.', { card }),
      name: t('Next, {name} goes out.', { name: card }),
    }),
  },
};

export const REMAINS: Wording = (card) => ({
  number: t('Card {card} remains.', { card }),
  playing: t('The {card} remains.', { card }),
  name: t('{name} remains.', { name: card }),
});
