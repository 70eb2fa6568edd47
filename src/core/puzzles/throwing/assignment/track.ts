import { t } from '../../../messages/t';
import type { ProgramTrace } from '../../../programs/trace';
import {
  type Parting,
  byMerit,
  type Candidate,
  type TrackedDeck,
  likeliest,
  trackCards,
} from '../../../programs/trackedDeck';
import { solve, type ThrowRun, type ThrowSetup } from '../run';
import { findViews, type FoundDeck, type DeckView } from './find';
import { type Matched, matchDeal } from './match';

interface Deal {
  found: FoundDeck;
  /** The number of cards in the input. The right deal is of the deck that was really built. */
  asked: number;
  run: ThrowRun;
  matched: Matched[];
}

/** The first card that leaves the program's deck out of turn, or that fails to leave it. */
function partingIn(
  { found: { states }, asked, run, matched }: Deal,
  trace: ProgramTrace,
): Parting | undefined {
  const start = states[0].value;
  if (trace.readInput && start.length !== asked) {
    const sentence = t(
      'Your deck starts with {count, plural, one {# card} other {# cards}}, and the input asks for {asked, number}.',
      { count: start.length, asked },
    );
    return { since: 0, step: states[0].step, sentence };
  }

  const lost = matched.findIndex(({ fit }) => fit === 'lost');
  const agreeing = lost < 0 ? matched : matched.slice(0, lost);
  const { step: since, thrown } =
    agreeing.findLast(({ leaving }) => leaving.length > 0) ?? matched[0];
  const right = start[(run.discarded[thrown] ?? run.remaining) - 1];
  if (lost < 0) {
    if (thrown >= start.length - 1 || isUnfinished(trace)) return undefined;
    const sentence = t('Your deck throws no more cards, and the rule goes on to throw {right}.', {
      right,
    });
    return { since, step: trace.lines.length, sentence };
  }
  const { step, leaving } = matched[lost];
  const card = start[(leaving.find((one) => start[one - 1] !== right) ?? leaving[0]) - 1];
  return {
    since,
    step,
    card,
    sentence: t('Your deck threw {card} where the rule throws {right}.', { card, right }),
  };
}

const isUnfinished = ({ cut, ending }: ProgramTrace): boolean => cut || ending.kind !== 'finished';

function build(name: string, deals: Deal[], trace: ProgramTrace): TrackedDeck<ThrowSetup> {
  const moves = deals.flatMap(({ found, matched }, game) =>
    matched.map(({ step, rightStep }, index) => ({
      step,
      game,
      rightStep,
      cards: found.states[index].value,
    })),
  );
  return {
    name,
    games: deals.map(({ run, found }) => ({ setup: run.setup, start: found.states[0].value })),
    ...trackCards(moves),
    parting: deals.map((deal) => partingIn(deal, trace)).find(Boolean),
  };
}

type Rated = Candidate<ThrowSetup> & { view: DeckView; shrinks: boolean };

function rate(view: DeckView, games: ThrowSetup[], trace: ProgramTrace): Rated {
  const deals = view.decks.map((found): Deal => {
    const game = games[found.game] ?? games[0];
    const run = solve({ ...game, n: found.states[0].value.length });
    return {
      found,
      asked: game.n,
      run,
      matched: matchDeal(run, found.states, isUnfinished(trace)),
    };
  });
  const early = deals.flatMap(({ matched }) => {
    const lost = matched.findIndex(({ fit }) => fit === 'lost');
    return matched.slice(1, lost < 0 ? undefined : lost);
  });
  const fitting = early.filter(({ fit }) => fit !== 'broken');
  const states = view.decks.flatMap((deck) => deck.states);
  return {
    view,
    shrinks: deals.some(({ matched }) => matched.some(({ thrown }) => thrown > 0)),
    key: states.map(({ step, value }) => `${step} ${value[0]} ${value.length}`).join(),
    // The right discards before the first wrong one count most. Of equals, the first to be built.
    merits: [
      fitting.filter(({ leaving }) => leaving.length > 0).length,
      fitting.filter(({ fit }) => fit === 'exact').length,
      Number(states.length > view.decks.length),
      -states[0].step,
    ],
    build: () => build(view.name, deals, trace),
  };
}

export function track(games: ThrowSetup[], trace: ProgramTrace): TrackedDeck<ThrowSetup>[] {
  const sizes = games.map(({ n }) => n);
  const rated = findViews(trace, trace.readInput ? sizes : undefined)
    .map((view) => rate(view, games, trace))
    .sort(byMerit);
  // Of an array's possible head indexes, only the best is offered.
  const dealt = rated.filter(
    ({ view: { array }, shrinks }, index) =>
      shrinks && (!array || rated.findIndex(({ view }) => view.array === array) === index),
  );
  if (dealt.length > 0) return likeliest(dealt);
  // A list that loses no card is the deck only if the program never got as far as dealing.
  return isUnfinished(trace) || sizes[0] <= 2 ? likeliest(rated.slice(0, 1)) : [];
}
