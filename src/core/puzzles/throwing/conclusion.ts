import { t } from '../../messages/t';
import { sentences } from '../../words';
import { labelOf, listCards, say } from './labels';
import { startingDeck, type ThrowRun } from './run';

/** Files, printouts and the command line list only decks of up to this many cards. */
export const WHOLE_DECK_LIMIT = 1_000;

export function conclude(run: ThrowRun): string {
  const { n, stacked } = run.setup;
  const steps = run.lastStep;
  const face = labelOf(run, run.remaining);
  // The lists of cards say “Sam”, not “Sam (3)”, so this sentence does too.
  const end = say({ ...face, distinct: face.text }, (card) => ({
    number: t('Card {card} remains after {steps, plural, one {# step} other {# steps}}.', {
      card,
      steps,
    }),
    playing: t('The {card} remains after {steps, plural, one {# step} other {# steps}}.', {
      card,
      steps,
    }),
    name: t('{name} remains after {steps, plural, one {# step} other {# steps}}.', {
      name: card,
      steps,
    }),
  }));
  if (n > WHOLE_DECK_LIMIT) {
    return sentences(
      end,
      t('The cards are not listed, since there are more than {most, number}.', {
        most: WHOLE_DECK_LIMIT,
      }),
    );
  }
  return sentences(
    stacked && t('The stacked deck is {cards}.', { cards: listCards(run, startingDeck(run)) }),
    end,
    n > 1 && t('The discards are {cards}.', { cards: listCards(run, run.discarded) }),
  );
}
