import { t } from '../../../messages/t';
import {
  type Astray,
  byMerit,
  type Candidate,
  type TrackedDeck,
  likeliest,
  trackCards,
} from '../../../programs/following';
import { lineDid } from '../../../programs/narration';
import type { ProgramTrace } from '../../../programs/trace';
import { solve, type ThrowRun, type ThrowSetup } from '../run';
import { describeAstray, findAstray } from './astray';
import { findViews, type FoundDeck, type DeckView } from './find';
import { type Matched, matchDeal } from './match';

interface Deal {
  found: FoundDeck;
  /** The number of cards in the input. The right deal is of the deck that was really built. */
  asked: number;
  run: ThrowRun;
  matched: Matched[];
}

function astrayIn({ found, asked, run, matched }: Deal, trace: ProgramTrace): Astray | undefined {
  const { states } = found;
  const start = states[0].value;
  if (start.length !== asked) {
    const [{ step }] = states;
    const line = trace.lines[step - 1];
    const rule = t('The input asks for {asked, plural, one {# card} other {# cards}}.', { asked });
    return { step, line, did: lineDid.makeDeck(line, start.length), rule };
  }
  // A list that never gets shorter marks its thrown cards in some way of its own.
  const shrinks = states.some(({ value }) => value.length < start.length);
  const blamed = shrinks ? findAstray(matched, isUnfinished(trace)) : undefined;
  if (blamed === undefined) return undefined;

  // The same line may have broken the order before, and the deck recovered only by luck.
  const line = trace.lines[states[blamed].step - 1];
  const index = matched.findIndex(
    ({ step, fit }, at) => at === blamed || (fit === 'broken' && trace.lines[step - 1] === line),
  );
  const { step, value: texts } = states[index];
  return { step, line, ...describeAstray(run, matched.slice(index - 1), { line, start, texts }) };
}

const isUnfinished = ({ cut, ending }: ProgramTrace): boolean => cut || ending.kind !== 'finished';

function build(name: string, deals: Deal[], trace: ProgramTrace): TrackedDeck<ThrowSetup> {
  const astrays = deals.map((deal) => astrayIn(deal, trace));
  const moves = deals.flatMap(({ found, matched, run }, game) =>
    matched.map(({ step, rightStep }, index) => {
      // Beside the line that goes astray stands the one move that the rule makes instead.
      const isBlamed = index > 0 && step === astrays[game]?.step;
      const shown = isBlamed ? Math.min(matched[index - 1].rightStep + 1, run.lastStep) : rightStep;
      return { step, game, rightStep: shown, cards: found.states[index].value };
    }),
  );
  return {
    name,
    games: deals.map(({ run, found }) => ({ setup: run.setup, start: found.states[0].value })),
    ...trackCards(moves),
    astray: astrays.find(Boolean),
  };
}

type Rated = Candidate<ThrowSetup> & { view: DeckView; shrinks: boolean };

function rate(view: DeckView, games: ThrowSetup[], trace: ProgramTrace): Rated {
  const deals = view.decks.map((found): Deal => {
    const game = games[found.game];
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

export function follow(games: ThrowSetup[], trace: ProgramTrace): TrackedDeck<ThrowSetup>[] {
  const sizes = games.map(({ n }) => n);
  const rated = findViews(trace, sizes)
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
