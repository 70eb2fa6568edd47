import type { ColorFrame, ColorRun } from '../../core/colors/run';
import type { TraceStage } from '../../player/trace/tracePanel';
import { twoDecks } from '../../player/trace/twoDecks';
import { paintsFor } from '../../scene/palette';

export const scene: TraceStage<ColorRun, ColorFrame>['scene'] = (moment, { size }) => {
  const { cards, deck: labels } = moment.right.frame;
  const deck = labels.map((text, place) => ({ id: `right ${cards[place]}`, text }));
  return twoDecks(moment, { deck, out: [] }, size, paintsFor(moment.start));
};
