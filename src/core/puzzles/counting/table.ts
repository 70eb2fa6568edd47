import { t } from '../../messages/t';
import type { RunTable } from '../table';
import { nameDirection, reverses, skips } from './rules';
import type { CountFrame, CountRun } from './run';

/** The rules that a number sets off, for a cell. */
function nameRules(reversing: boolean, skipping: boolean): string {
  if (reversing) return skipping ? t('reverse and skip') : t('reverse', {}, 'counting rule');
  return skipping ? t('skip', {}, 'counting rule') : '';
}

export const table: RunTable<CountRun, CountFrame> = {
  tableFor: ({ setup, mistakeSpeakers }) => ({
    columns: [
      // Translators: the heading over the player who says each number.
      t('Speaker'),
      ...(setup.names.length > 0 ? [t('Name')] : []),
      t('Rule'),
      // Translators: the heading over the direction once a number has been said.
      t('Direction after'),
      ...(mistakeSpeakers ? [t('Speaker with the mistake')] : []),
    ],
    row({ step, speaker = 0, direction }) {
      // From the rules and not the next pass, since the last number sets them off like any other.
      const reversed = reverses(setup, step);
      return [
        speaker,
        ...setup.names.slice(speaker - 1, speaker),
        nameRules(reversed, skips(setup, step)),
        nameDirection(reversed === direction > 0 ? -1 : 1),
        ...(mistakeSpeakers ? [mistakeSpeakers[step - 1]] : []),
      ];
    },
  }),
  outcome: ({ speakers, mistakeSpeakers }) => ({
    speakers: Array.from(speakers),
    ...(mistakeSpeakers && { mistakeSpeakers: Array.from(mistakeSpeakers) }),
  }),
};
