import { t } from '../../../messages/t';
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
      // Translators: this and the other short titles name a mistake by what the program does.
      t('Reverses on {other}', { other }),
      t('The program reverses on multiples of {other}, not of {reverse}.', { other, reverse }),
      turnOn(multiple(other)),
      turn,
    );
  const skipsOn = (other: number): MistakeNote =>
    note(
      t('Skips on {other}', { other }),
      t('The program skips on multiples of {other}, not of {skip}.', { other, skip }),
      hopOn(multiple(other)),
      skipOne,
    );

  return {
    ...mistakeNotes(rules),
    'reverses-late': note(
      t('Reverses late'),
      t('The program moves on before it reverses, so each reversal comes a turn late.'),
      `${move}\n${turn}`,
      `${turn}\n${move}`,
    ),
    'moves-first': note(
      t('Moves first'),
      t('The program moves on before anyone has spoken, so player 2 starts.'),
      `${move}\nsay(number);`,
      `say(number);\n${move}`,
    ),
    'reverses-once': note(
      t('Reverses once'),
      t('The program reverses on {reverse} itself, but not on its multiples.', { reverse }),
      turnOn(`number === ${reverse}`),
      turn,
    ),
    'skips-once': note(
      t('Skips once'),
      t('The program skips on {skip} itself, but not on its multiples.', { skip }),
      hopOn(`number === ${skip}`),
      skipOne,
    ),
    'reverse-divisor-low': reversesOn(reverse - 1),
    'reverse-divisor-high': reversesOn(reverse + 1),
    'skip-divisor-low': skipsOn(skip - 1),
    'skip-divisor-high': skipsOn(skip + 1),
    'test-inverted': note(
      t('Test inverted'),
      t('The program reverses on every number but the multiples of {reverse}.', { reverse }),
      turnOn(`number % ${reverse}`),
      turn,
    ),
    'rules-exchanged': note(
      t('Rules exchanged'),
      t('The program skips where it should reverse, and reverses where it should skip.'),
      `${turnOn(multiple(skip))}\n${hopOn(multiple(reverse))}`,
      both,
    ),
    'tests-seat': note(
      t('Tests the seat'),
      t('The program tests the player’s seat, not the number said.'),
      turnOn(multiple(reverse, 'seat')),
      turn,
    ),
    'tests-index': note(
      t('Tests the index'),
      t('The program tests a counter that is one behind the number said.'),
      `say(index + 1);\n${turnOn(multiple(reverse, 'index'))}`,
      `const number = index + 1;\nsay(number);\n${turn}`,
    ),
    'ignores-digits': note(
      t('Ignores the digits'),
      t('The program applies the rules to multiples, but not to numbers that contain the digits.'),
      'return number % rule === 0;',
      'return number % rule === 0 || String(number).includes(rule);',
    ),
    'never-turns-back': note(
      t('Never turns back'),
      t(
        'The program sets the direction to backward instead of reversing it, so it never goes forward again.',
      ),
      `if (${multiple(reverse)}) way = -1;`,
      turn,
    ),
    'never-reverses': note(
      t('Never reverses'),
      t('The program never changes direction.'),
      'seat += hop;',
      `${turn}\n${move}`,
    ),
    'skip-hides-reverse': note(
      t('Skip hides the reversal'),
      t('The program drops the reversal when a number also skips, but both rules apply.'),
      `${skipOne}\nelse ${turn}`,
      both,
    ),
    'skips-for-good': note(
      // Translators: “for good” means forever.
      t('Skips for good'),
      t('After its first skip, the program skips on every turn.'),
      skipOne,
      `hop = ${multiple(skip)} ? 2 : 1;`,
    ),
    'skips-clockwise': note(
      t('Skips clockwise'),
      t('A skip always goes clockwise, whatever the direction.'),
      'seat += skipping ? 2 : way;',
      'seat += skipping ? 2 * way : way;',
    ),
    'skip-adds-one': note(
      t('Skip adds 1'),
      t('A skip always adds 1, so going backward it stays on the same seat.'),
      'if (skipping) seat += 1;',
      'if (skipping) seat += way;',
    ),
    'skips-two': note(
      t('Skips two'),
      t('The program skips two players instead of one.'),
      'seat += way;\nif (skipping) seat += 2 * way;',
      'seat += way;\nif (skipping) seat += way;',
    ),
    'skips-before-reversing': note(
      t('Skips before reversing'),
      t('When both rules apply, the program skips in the old direction.'),
      `if (skipping) seat += way;\n${turn}`,
      `${turn}\nif (skipping) seat += way;`,
    ),
    'never-skips': note(
      t('Never skips'),
      t('The program never skips a player.'),
      'seat += way;',
      `hop = ${multiple(skip)} ? 2 : 1;\n${move}`,
    ),
    'never-wraps': note(
      // Translators: to wrap is to go on from the last seat to the first, or from the first to the last.
      t('Never wraps'),
      t('The program never wraps around, so the turn goes off the end of the circle.'),
      move,
      `${move}\n${wrap}`,
    ),
    'no-wrap-below': note(
      t('No wrap below 1'),
      t('A seat past {players} wraps around, but one below 1 does not.', { players }),
      `if (seat > ${players}) seat -= ${players};`,
      wrap,
    ),
    'no-wrap-above': note(
      t('No wrap past {players}', { players }),
      t('A seat below 1 wraps around, but one past {players} does not.', { players }),
      `if (seat < 1) seat += ${players};`,
      wrap,
    ),
    'exact-wrap': note(
      t('Exact wrap'),
      t('The seat wraps around only at exactly 0 or {past}, so a skip can jump over the test.', {
        past: players + 1,
      }),
      `if (seat === 0) seat = ${players};\nif (seat === ${players + 1}) seat = 1;`,
      wrap,
    ),
    'exact-wrap-by-direction': note(
      t('Exact wrap, by direction'),
      t(
        'The seat wraps around only at exactly 0 going backward or {past} going forward, so a skip can jump over the test.',
        { past: players + 1 },
      ),
      `if (way < 0 && seat === 0) seat = ${players};\nif (way > 0 && seat === ${players + 1}) seat = 1;`,
      wrap,
    ),
    'seats-from-zero': note(
      t('Seats from 0'),
      t('The program’s seats count from 0, but the players count from 1.'),
      'console.log(index, number);',
      'console.log(index + 1, number);',
    ),
    'count-from-zero': note(
      t('Count from 0'),
      t('The count starts at 0, not at 1.'),
      loop(0, `< ${to}`),
      count,
    ),
    'count-from-two': note(
      t('Count from 2'),
      t('The count starts at 2, not at 1.'),
      'number++;\nsay(number);',
      'say(number);\nnumber++;',
    ),
    'stops-early': note(
      t('Stops early'),
      t('The program stops before it reaches {to, number}.', { to }),
      loop(1, `< ${to}`),
      count,
    ),
    'stops-late': note(
      t('Stops late'),
      t('The program goes on past {to, number}.', { to }),
      loop(1, `<= ${to + 1}`),
      count,
    ),
    'number-left-out': note(
      t('Number left out'),
      t('The program leaves a number out, but every number must be said.'),
      '',
      '',
    ),
  };
}
