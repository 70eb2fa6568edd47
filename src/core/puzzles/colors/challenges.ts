import { t, type Text } from '../../messages/t';
import { recordFor } from '../../search/records';
import type { Challenge } from '../levels';
import { OEIS_GAP } from './gap';
import type { ColorRun } from './run';

type DeckChallenge = Challenge<ColorRun> & { cards: number };

/** Only a deck of the right size and gap is judged. */
const challenge = (cards: number, task: Text, judge: DeckChallenge['judge']): DeckChallenge => ({
  cards,
  task,
  judge(run) {
    if (run.setup.gap !== OEIS_GAP)
      return { met: false, sentence: t('The challenge is for a gap of 1.') };
    const count = run.setup.deck.length;
    if (count === cards) return judge(run);
    return {
      met: false,
      sentence: t(
        'The challenge is for {cards, plural, one {# card} other {# cards}}, and this deck has {count}.',
        { cards, count },
      ),
    };
  },
});

const cycling = (cards: number, target: number): DeckChallenge =>
  challenge(
    cards,
    () =>
      t('Build a deck of {cards, plural, one {# card} other {# cards}} with a cycle of {target}.', {
        cards,
        target,
      }),
    ({ measures }) => {
      const cycle = Number(measures.cycle);
      const met = cycle === target;
      const sentence = met
        ? t('A cycle of {cycle}. You did it!', { cycle })
        : t('This deck has a cycle of {cycle}, not {target}.', { cycle, target });
      return { met, sentence };
    },
  );

function slowest(cards: number): DeckChallenge {
  const target = Number(recordFor('firstRepeat', cards).value);
  return challenge(
    cards,
    () =>
      t(
        'Build a deck of {cards, plural, one {# card} other {# cards}} as slow as the record: no repeat before step {target}.',
        { cards, target },
      ),
    ({ measures }) => {
      const step = Number(measures.firstRepeat);
      const met = step === target;
      const sentence = met
        ? t('The first repeat is at step {step}. You matched the record!', { step })
        : t('This deck repeats at step {step}, not {target}.', { step, target });
      return { met, sentence };
    },
  );
}

/** The challenges of the guessing game, in order. */
export const GOALS = ['cycle-4', 'slowest-4', 'slowest-5', 'cycle-8'] as const;

export const challenges: Record<(typeof GOALS)[number], DeckChallenge> = {
  'cycle-4': cycling(5, 4),
  'slowest-4': slowest(4),
  'slowest-5': slowest(5),
  'cycle-8': cycling(7, 8),
};
