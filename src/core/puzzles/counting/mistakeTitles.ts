import { t, type Text } from '../../messages/t';
import type { Mistake } from './mistakes';

/** Apart from their notes, since the stage needs only these. */
export const MISTAKE_TITLES: Record<Mistake, Text> = {
  // Translators: a mistake in a program. The join is where the last seat meets the first.
  'skip-across-join': () => t('Skip across the join'),
  // Translators: a mistake in a program. It applies the rules too early, and leaves the circle.
  'too-early-and-lost': () => t('Too early, and lost'),
  // Translators: a mistake in a program. Once it has skipped a player, it always skips.
  'stuck-skip': () => t('Stuck skip'),
  // Translators: a mistake in a program. It forgets that the seat can become 0.
  'no-seat-zero': () => t('No seat zero'),
  // Translators: a mistake in a program. It applies the rules too early.
  'too-early': () => t('Too early'),
  // Translators: a mistake in a program. A remainder gives 0 for the last seat.
  'modulo-zero': () => t('Modulo zero'),
  'negative-remainder': () => t('Negative remainder'),
  'forgets-direction': () => t('Forgets the direction'),
  // Translators: a mistake in a program, named after the code “else if”.
  'else-if': () => t('Else if'),
};
