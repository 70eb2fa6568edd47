import { t } from '../../messages/t';
import { grouped } from '../../words';
import type { Narration } from '../puzzle';
import {
  type ColorFrame,
  type ColorMove,
  type ColorRun,
  type ColorSetup,
  reachesRepeat,
} from './run';

/** The coming move. Places count from 1, as under the cards. */
function announce({ label, lastMatch, landing }: ColorMove, { deck, gap }: ColorSetup): string {
  const [match, place] = [lastMatch + 1, landing + 1];
  if (deck.length === 1) return t('Next, the only card stays where it is.');
  // Translators: here and in the sentences like it, {label} is a card’s color: a digit, a letter or a word.
  if (landing === 0) return t('Next, the top {label} has no match, so it stays on top.', { label });
  if (match === deck.length)
    return t('Next, the last {label} is at the bottom, so the top card goes to the bottom.', {
      label,
    });
  if (landing < lastMatch + gap)
    return t(
      'Next, the last {label} has fewer than {gap, plural, one {# card} other {# cards}} after it, so the top card goes to the bottom.',
      { label, gap },
    );
  if (lastMatch === 0)
    return t('Next, the top {label} has no match, so it goes in after place {place}.', {
      label,
      place,
    });
  return t(
    'Next, the last {label} is in place {match}, so the top card goes in after place {place}.',
    { label, match, place },
  );
}

const describeMade = ({ label, landing }: ColorMove): string =>
  landing === 0
    ? t('The {label} stayed on top.', { label })
    : t('The {label} landed in place {place}.', { label, place: landing + 1 });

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
    ? describeMade(made)
    : t('The deck has {n, plural, one {# card} other {# cards}}.', { n: deck.length }),
  next: next ? announce(next, run.setup) : ending(run),
});

export const explain = (run: ColorRun, { next }: ColorFrame): string =>
  next ? announce(next, run.setup) : '';
