import { t } from '../../messages/t';
import { inOrder } from '../../words';
import type { RunTable } from '../table';
import { mapMeasures } from './rules';
import { type ColorFrame, type ColorRun, safeCount } from './run';

export const table: RunTable<ColorRun, ColorFrame> = {
  tableFor: () => ({
    columns: [t('Card'), t('Last match in place'), t('Lands in place'), t('Deck after the move')],
    row: ({ made, deck }) => [
      made?.label ?? '',
      made && made.lastMatch > 0 ? made.lastMatch + 1 : t('none', {}, 'no matching card'),
      made ? made.landing + 1 : '',
      inOrder(deck, deck.some((label) => label.includes(' ')) ? ', ' : ' '),
    ],
  }),
  outcome: ({ measures }) => ({
    ...mapMeasures(measures, (count) => safeCount(count) ?? null),
    exact: mapMeasures(measures, String),
  }),
};
