/** The gap is the number of cards that the top card jumps after the last card of its color. */
import { t } from '../../messages/t';
import { whole } from '../../setups/param';

/** The move of OEIS A360360. Layers, skipping, the proof and the records hold only for this gap. */
export const OEIS_GAP = 1;

export const GAPS = [0, 1, 2, 3, 4];

export const gapParam = whole({
  fallback: OEIS_GAP,
  min: 0,
  max: Math.max(...GAPS),
  // Translators: the label of a number: how many cards the top card jumps after its last match.
  label: () => t('Gap'),
  hint: () => t('The gap is the extra cards jumped: 0 to 4.'),
});

export const describeMove = (gap: number): string =>
  gap === 0
    ? t('The top card jumps over the last card of its color, if any.')
    : t(
        'The top card jumps over the last card of its color, if any, and {gap, plural, one {one card} other {# cards}} more.',
        { gap },
      );

/** The cases that the short rule leaves out, for a sheet, where no stage shows them. */
export const describeEdges = (gap: number): string =>
  gap === 0
    ? t('With no match it stays on top, and that counts as a move.')
    : t(
        'With no match it jumps just {gap, plural, one {one card} other {# cards}}. With too few cards to jump, it goes to the bottom.',
        { gap },
      );
