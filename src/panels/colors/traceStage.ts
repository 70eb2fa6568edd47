import type { ColorFrame, ColorRun } from '../../core/puzzles/colors/run';
import type { TraceStage } from '../../player/traceScene';
import { paintsFor } from '../../scene/palette';
import { twoDecks } from '../twoDecks';

const scene: TraceStage<ColorRun, ColorFrame>['scene'] = (moment, { size }) => {
  const { cards, deck: labels } = moment.right.frame;
  const deck = labels.map((text, place) => ({ id: `right ${cards[place]}`, text }));
  return twoDecks(moment, { deck, out: [] }, size, paintsFor(moment.start));
};

export const traceStage: TraceStage<ColorRun, ColorFrame> = { scene };
