import { t, type Text } from '../messages/t';
import type { Measure } from './row';

/** As the heading of a column. */
export const MEASURE_NAMES: Record<Measure, Text> = {
  cycle: () => t('Cycle'),
  transient: () => t('Transient'),
  firstRepeat: () => t('First repeat'),
};

/** Under a number, on an axis or in a legend. */
export const MEASURE_CAPTIONS: Record<Measure, Text> = {
  cycle: () => t('cycle'),
  transient: () => t('transient'),
  firstRepeat: () => t('first repeat'),
};
