import type { ProgramCard } from '../../core/programs/cards';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import type { TraceStage } from '../../player/traceScene';
import { twoDecks } from '../twoDecks';

const scene: TraceStage<ThrowRun, ThrowFrame>['scene'] = (moment, { size }) => {
  const { deck, discarded } = moment.right.frame;
  // A program that counts its cards from 0 is compared with a deal that does so too.
  const named = (card: number): ProgramCard => ({
    id: `right ${card}`,
    text: moment.start[card - 1],
  });
  return twoDecks(
    moment,
    { deck: Array.from(deck, named), out: Array.from(discarded, named) },
    size,
  );
};

export const traceStage: TraceStage<ThrowRun, ThrowFrame> = { scene };
