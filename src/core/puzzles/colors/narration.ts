import { t } from '../../messages/t';
import { grouped } from '../../words';
import type { Narration } from '../puzzle';
import { type ColorFrame, type ColorMove, type ColorRun, reachesRepeat } from './run';

/** The coming move. Places count from 1, as under the cards. */
function announce({ label, lastMatch, landing }: ColorMove): string {
  if (landing === 0) return t('Next, the only card stays where it is.');
  if (lastMatch === 0)
    // Translators: here and in the sentences like it, {label} is a card’s color: a digit, a letter or a word.
    return t('Next, the top {label} has no match, so it goes in after place 2.', { label });
  if (lastMatch === landing)
    return t('Next, the last {label} is at the bottom, so the top card goes to the bottom.', {
      label,
    });
  return t(
    'Next, the last {label} is in place {match}, so the top card goes in after place {place}.',
    { label, match: lastMatch + 1, place: landing + 1 },
  );
}

function explainMove({ label, lastMatch, landing }: ColorMove): string {
  if (landing === 0) return t('The only card stays where it is.');
  if (lastMatch === 0)
    return t('The top {label} has no match, so it goes in after place 2.', { label });
  if (lastMatch === landing)
    return t('The last {label} is at the bottom, so the top card goes to the bottom.', { label });
  return t('The last {label} is in place {match}, so the top card goes in after place {place}.', {
    label,
    match: lastMatch + 1,
    place: landing + 1,
  });
}

function ending(run: ColorRun): string {
  const { transient, cycle, firstRepeat } = run.measures;
  return reachesRepeat(run)
    ? t(
        'This is the deck of step {step} again: a cycle of {cycle, plural, one {# move} other {# moves}}.',
        { step: grouped(transient), cycle: Number(cycle) },
      )
    : t('Deckstep shows no later step. The first repeat is at step {step}.', {
        step: grouped(firstRepeat),
      });
}

export const narrate = (run: ColorRun, { made, next, deck }: ColorFrame): Narration => ({
  made: made
    ? t('The {label} landed in place {place}.', { label: made.label, place: made.landing + 1 })
    : t('The deck has {n, plural, one {# card} other {# cards}}.', { n: deck.length }),
  next: next ? announce(next) : ending(run),
});

export const explain = (_run: ColorRun, { next }: ColorFrame): string =>
  next ? explainMove(next) : '';
