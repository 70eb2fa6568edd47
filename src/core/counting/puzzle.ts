import { checkNames } from '../input/names';
import { shownWith } from '../links/display';
import type { Narration, Puzzle, Task } from '../puzzles/puzzle';
import { choice, flag, whole } from '../setups/param';
import { capitalize, plural } from '../words';
import { MISTAKES } from './mistakes';
import { printed } from './printed';
import { nameDirection, reasonFor, reverses, skips } from './rules';
import {
  type CountFrame,
  type CountRun,
  type CountSetup,
  frameAt,
  type Pass,
  playerName,
  playerTitle,
  solve,
} from './run';

const NUMBER_LIMIT = 1_000_000;

function describe({ reverse, skip, digits, to }: CountSetup): Task {
  const trigger = (rule: number): string =>
    `a multiple of ${rule}${digits ? ` or a number containing ${rule}` : ''}`;
  const rules = [
    reverse > 0 && `${trigger(reverse)} reverses the direction`,
    skip > 0 && `${trigger(skip)} skips the next player`,
  ].filter(Boolean);
  const sentence = rules.length > 0 ? ` ${capitalize(rules.join(', and '))}.` : '';
  return { rule: `Count round the circle.${sentence}`, question: `Who says ${to}?` };
}

/** What the rules do to the turn, and whom it reaches. */
function describePass(setup: CountSetup, { seat, reversed, skipped }: Pass): string {
  const next = playerName(setup, seat);
  if (skipped === undefined) {
    return reversed
      ? `The direction reverses, so ${next} is next.`
      : `${playerTitle(setup, seat)} is next.`;
  }
  const subject = reversed
    ? `The direction reverses and ${playerName(setup, skipped)}`
    : playerTitle(setup, skipped);
  return `${subject} is skipped, so ${next} is next.`;
}

function narrate({ setup }: CountRun, { step, speaker, next }: CountFrame): Narration {
  if (speaker === undefined)
    return { made: 'Nobody has spoken yet.', next: `${playerTitle(setup, 1)} starts.` };
  return {
    made: `${playerTitle(setup, speaker)} says ${step}.`,
    next: next ? describePass(setup, next) : 'The count is over.',
  };
}

function explain({ setup }: CountRun, { step, next }: CountFrame): string {
  if (step === 0 || !next) return 'The count always starts in seat 1.';
  const reason =
    reasonFor(setup, step) ??
    `No rule applies to ${step}, so the turn moves one seat ${nameDirection(next.direction)}`;
  return `${reason}. ${describePass(setup, next)}`;
}

/** The rules that a number sets off, in a word or three. */
export const nameRules = (reversing: boolean, skipping: boolean): string =>
  [reversing && 'reverse', skipping && 'skip'].filter(Boolean).join(' and ');

export const counting: Puzzle<CountSetup, CountRun, CountFrame, 'chart' | 'mistakes'> = {
  id: 'count',
  title: 'Counting game',
  params: {
    players: whole({ fallback: 10, min: 1, max: 10_000, label: 'Players' }),
    to: whole({ fallback: 100, min: 1, max: NUMBER_LIMIT, label: 'Count to' }),
    reverse: whole({ fallback: 7, min: 0, max: NUMBER_LIMIT, label: 'Reverse on' }),
    skip: whole({
      fallback: 11,
      min: 0,
      max: NUMBER_LIMIT,
      label: 'Skip on',
      hint: '0 turns a rule off.',
    }),
    digits: flag('Also on numbers containing the digits'),
    names: {
      fallback: [],
      parse: (text) => checkNames(text.split('\n')),
      format: (names) => names.join('\n'),
      repeated: { name: 'name', parse: checkNames, format: (names) => names },
      control: {
        kind: 'lines',
        label: 'Names',
        fold: 'Use names',
        hint: 'Paste a class list. It sets the number of seats.',
        reader: async () => (await import('../lists/classList')).namesReader,
      },
    },
    mistake: choice(['none', ...MISTAKES]),
    printed,
  },
  implied: ({ names }) => (names.length > 0 ? { players: names.length } : {}),
  check({ players, names }, given) {
    if (!given.has('players') || names.length === 0 || players === names.length) return undefined;
    const message = `${players} does not match the ${plural(names.length, 'name')}. Leave it out, since names set the number of players.`;
    return { key: 'players', message };
  },
  ...shownWith(['chart', 'mistakes', 'check', 'list'], ['python', 'javascript', 'pseudocode']),
  describe,
  isQuick: ({ to }) => to <= 20_000,
  solve,
  frameAt,
  narrate,
  explain,
  columns: ({ setup, mistakeSpeakers }) => [
    'Speaker',
    ...(setup.names.length > 0 ? ['Name'] : []),
    'Rule',
    'Direction after',
    ...(mistakeSpeakers ? ['Speaker with the mistake'] : []),
  ],
  row({ setup, mistakeSpeakers }, { step, speaker = 0, direction }) {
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
  outcome: ({ speakers, mistakeSpeakers }) => ({
    speakers: Array.from(speakers),
    ...(mistakeSpeakers && { mistakeSpeakers: Array.from(mistakeSpeakers) }),
  }),
  conclude({ setup, speakers, mistakeSpeakers }) {
    const right = `${playerTitle(setup, speakers[setup.to - 1])} says ${setup.to}.`;
    if (!mistakeSpeakers) return right;
    return `${right} With the mistake ${setup.mistake}, it is ${playerName(setup, mistakeSpeakers[setup.to - 1])}.`;
  },
};
