import { puzzleDisplay } from '../../links/display';
import { namesReader } from '../../lists/classList';
import { t } from '../../messages/t';
import { choice, flag, listOf, whole } from '../../setups/param';
import type { Puzzle } from '../puzzle';
import { levels } from './levels';
import { MISTAKES } from './mistakes';
import { conclude, describe, explain, narrate } from './narration';
import { printed } from './printed';
import { quiz } from './quiz';
import { type CountFrame, type CountRun, type CountSetup, frameAt, solve } from './run';
import { sheets } from './sheets';
import { program, trace } from './solution';
import { table } from './table';

const NUMBER_LIMIT = 1_000_000;

export const counting: Puzzle<CountSetup, CountRun, CountFrame, 'chart' | 'mistakes'> = {
  id: 'count',
  title: () => t('Counting game'),
  params: {
    players: whole({ fallback: 10, min: 1, max: 10_000, label: () => t('Players') }),
    to: whole({ fallback: 100, min: 1, max: NUMBER_LIMIT, label: () => t('Count to') }),
    reverse: whole({
      fallback: 7,
      min: 0,
      max: NUMBER_LIMIT,
      // Translators: the label of a number, whose multiples reverse the direction.
      label: () => t('Reverse on'),
    }),
    skip: whole({
      fallback: 11,
      min: 0,
      max: NUMBER_LIMIT,
      // Translators: the label of a number, whose multiples skip a player.
      label: () => t('Skip on'),
      hint: () => t('0 turns a rule off.'),
    }),
    digits: flag(() => t('Also on numbers containing the digits')),
    names: listOf('name', {
      label: () => t('Names'),
      fold: () => t('Use names'),
      hint: () => t('Paste a class list. It sets the number of seats.'),
      reader: namesReader,
    }),
    mistake: choice(['none', ...MISTAKES]),
    printed,
  },
  implied: ({ names }) => (names.length > 0 ? { players: names.length } : {}),
  check({ players, names }, given) {
    if (!given.has('players') || names.length === 0 || players === names.length) return undefined;
    const message = t(
      '{players} does not match the {count, plural, one {# name} other {# names}}. Leave it out, since names set the number of players.',
      { players, count: names.length },
    );
    return { key: 'players', message };
  },
  ...puzzleDisplay(
    ['chart', 'mistakes'],
    ['python', 'javascript', 'cpp', 'java', 'ruby', 'pseudocode'],
  ),
  describe,
  isQuick: ({ to }) => to <= 20_000,
  solve,
  countSteps: ({ to }) => to,
  frameAt,
  narrate,
  explain,
  conclude,
  table,
  quiz,
  levels,
  sheets,
  solution: { program, trace },
  loadAssignment: () => import('./assignment/assignment'),
};
