import { t } from '../core/messages/t';

/** The lists that a scene can have, and what screen readers call them. */
export const LIST_NAMES = {
  deck: () => t('Deck'),
  discarded: () => t('Discarded'),
  // Translators: the marker that goes round the circle.
  counter: () => t('Count', {}, 'marker'),
  buffer: () => t('Ring buffer'),
  earlierDeck: () => t('The earlier deck'),
  players: () => t('Players', {}, 'the list on the stage'),
  numbers: () => t('Numbers'),
  mistakenPlayers: () => t('Seats with the mistake'),
  mistakenNumbers: () => t('Numbers with the mistake'),
  ownDeal: () => t('Your deal'),
  ownDeck: () => t('Your deck'),
  outOfOwnDeck: () => t('Out of your deck'),
  records: () => t('Records'),
};

export type ListId = keyof typeof LIST_NAMES;
