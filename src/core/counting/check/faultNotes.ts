import { grouped } from '../../words';
import { type MistakeNote, mistakeNotes, wrapLine } from '../mistakeNotes';
import type { Rules } from '../rules';
import type { Fault } from './faults';

type Note = [title: string, cause: string, faulty: string, fix: string];

const note = (...[title, cause, faulty, fix]: Note): MistakeNote => ({ title, cause, faulty, fix });

/** Explains each fault. The lines show one way to make it, since the learner's source is unseen. */
export function faultNotes(rules: Rules): Record<Fault, MistakeNote> {
  const { players, to, reverse, skip } = rules;
  const turnOn = (test: string): string => `if (${test}) way = -way;`;
  const hopOn = (test: string): string => `if (${test}) hop = 2;`;
  const multiple = (divisor: number, value = 'number'): string => `${value} % ${divisor} === 0`;
  const loop = (first: number, test: string): string =>
    `for (let number = ${first}; number ${test}; number++)`;

  const [turn, skipOne] = [turnOn(multiple(reverse)), hopOn(multiple(skip))];
  const both = `${turn}\n${skipOne}`;
  const move = 'seat += way * hop;';
  const wrap = wrapLine(players);
  const count = loop(1, `<= ${to}`);

  const reversesOn = (other: number): MistakeNote =>
    note(
      `Reverses on ${other}`,
      `It reverses on multiples of ${other}, not of ${reverse}.`,
      turnOn(multiple(other)),
      turn,
    );
  const skipsOn = (other: number): MistakeNote =>
    note(
      `Skips on ${other}`,
      `It skips on multiples of ${other}, not of ${skip}.`,
      hopOn(multiple(other)),
      skipOne,
    );

  return {
    ...mistakeNotes(rules),
    'reverses-late': note(
      'Reverses late',
      'It moves on before it reverses, so each reversal comes a turn late.',
      `${move}\n${turn}`,
      `${turn}\n${move}`,
    ),
    'moves-first': note(
      'Moves first',
      'It moves on before anyone has spoken, so the count starts in seat 2.',
      `${move}\nsay(number);`,
      `say(number);\n${move}`,
    ),
    'reverses-once': note(
      'Reverses once',
      `It reverses on ${reverse} itself, but not on its multiples.`,
      turnOn(`number === ${reverse}`),
      turn,
    ),
    'skips-once': note(
      'Skips once',
      `It skips on ${skip} itself, but not on its multiples.`,
      hopOn(`number === ${skip}`),
      skipOne,
    ),
    'reverse-divisor-low': reversesOn(reverse - 1),
    'reverse-divisor-high': reversesOn(reverse + 1),
    'skip-divisor-low': skipsOn(skip - 1),
    'skip-divisor-high': skipsOn(skip + 1),
    'test-inverted': note(
      'Test inverted',
      `It reverses on every number but the multiples of ${reverse}.`,
      turnOn(`number % ${reverse}`),
      turn,
    ),
    'rules-exchanged': note(
      'Rules exchanged',
      'It skips where it should reverse, and reverses where it should skip.',
      `${turnOn(multiple(skip))}\n${hopOn(multiple(reverse))}`,
      both,
    ),
    'tests-seat': note(
      'Tests the seat',
      'Its rules test the speaker’s seat, not the number said.',
      turnOn(multiple(reverse, 'seat')),
      turn,
    ),
    'tests-index': note(
      'Tests the index',
      'Its rules test a counter that is one behind the number said.',
      `say(index + 1);\n${turnOn(multiple(reverse, 'index'))}`,
      `const number = index + 1;\nsay(number);\n${turn}`,
    ),
    'ignores-digits': note(
      'Ignores the digits',
      'Its rules fire on multiples, but not on numbers that contain the digits.',
      'return number % rule === 0;',
      'return number % rule === 0 || String(number).includes(rule);',
    ),
    'never-turns-back': note(
      'Never turns back',
      'It sets the direction to backward instead of turning it round, so it never turns back.',
      `if (${multiple(reverse)}) way = -1;`,
      turn,
    ),
    'never-reverses': note(
      'Never reverses',
      'It never changes direction.',
      'seat += hop;',
      `${turn}\n${move}`,
    ),
    'skip-hides-reverse': note(
      'Skip hides the reversal',
      'It drops the reversal when a number also skips, but both rules apply.',
      `${skipOne}\nelse ${turn}`,
      both,
    ),
    'skips-for-good': note(
      'Skips for good',
      'After its first skip, it hops two seats on every turn.',
      skipOne,
      `hop = ${multiple(skip)} ? 2 : 1;`,
    ),
    'skips-clockwise': note(
      'Skips clockwise',
      'Its skip ignores the direction, and always goes clockwise.',
      'seat += skipping ? 2 : way;',
      'seat += skipping ? 2 * way : way;',
    ),
    'skip-adds-one': note(
      'Skip adds 1',
      'Its skip ignores the direction: it adds 1, which undoes a step backward.',
      'if (skipping) seat += 1;',
      'if (skipping) seat += way;',
    ),
    'skips-two': note(
      'Skips two',
      'It skips two players, because it adds a hop of 2 to the usual step.',
      'seat += way;\nif (skipping) seat += 2 * way;',
      'seat += way;\nif (skipping) seat += way;',
    ),
    'skips-before-reversing': note(
      'Skips before reversing',
      'When a number sets off both rules, it skips in the old direction.',
      `if (skipping) seat += way;\n${turn}`,
      `${turn}\nif (skipping) seat += way;`,
    ),
    'never-skips': note(
      'Never skips',
      'It never skips a player.',
      'seat += way;',
      `hop = ${multiple(skip)} ? 2 : 1;\n${move}`,
    ),
    'never-wraps': note(
      'Never wraps',
      'It never wraps, so the turn walks off the end of the circle.',
      move,
      `${move}\n${wrap}`,
    ),
    'no-wrap-below': note(
      'No wrap below 1',
      `Only one end wraps: a seat past ${players} comes round, but one below 1 does not.`,
      `if (seat > ${players}) seat -= ${players};`,
      wrap,
    ),
    'no-wrap-above': note(
      `No wrap past ${players}`,
      `Only one end wraps: a seat below 1 comes round, but one past ${players} does not.`,
      `if (seat < 1) seat += ${players};`,
      wrap,
    ),
    'exact-wrap': note(
      'Exact wrap',
      `It wraps only on exactly 0 or ${players + 1}, so a skip can jump over the test.`,
      `if (seat === 0) seat = ${players};\nif (seat === ${players + 1}) seat = 1;`,
      wrap,
    ),
    'exact-wrap-by-direction': note(
      'Exact wrap, by direction',
      `It wraps only on exactly 0 going back or ${players + 1} going forward, so a skip can jump over the test.`,
      `if (way < 0 && seat === 0) seat = ${players};\nif (way > 0 && seat === ${players + 1}) seat = 1;`,
      wrap,
    ),
    'seats-from-zero': note(
      'Seats from 0',
      'Its seats count from 0, but the players count from 1.',
      'console.log(index, number);',
      'console.log(index + 1, number);',
    ),
    'count-from-zero': note(
      'Count from 0',
      'Its count starts at 0, not at 1.',
      loop(0, `< ${to}`),
      count,
    ),
    'count-from-two': note(
      'Count from 2',
      'Its count starts at 2, not at 1.',
      'number++;\nsay(number);',
      'say(number);\nnumber++;',
    ),
    'stops-early': note(
      'Stops early',
      `It stops before it reaches ${grouped(to)}.`,
      loop(1, `< ${to}`),
      count,
    ),
    'stops-late': note(
      'Stops late',
      `It goes on past ${grouped(to)}.`,
      loop(1, `<= ${to + 1}`),
      count,
    ),
    'number-left-out': note(
      'Number left out',
      'It leaves a number out, but every number is said.',
      '',
      '',
    ),
  };
}
