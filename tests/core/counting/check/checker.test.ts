import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkCount } from '../../../../src/core/puzzles/counting/check/checker';
import { faultNotes } from '../../../../src/core/puzzles/counting/check/faultNotes';
import { FAULTS, FLAWS } from '../../../../src/core/puzzles/counting/check/faults';
import { translateCode } from '../../../../src/core/puzzles/counting/check/translateCode';
import { playProgram } from '../../../../src/core/puzzles/counting/mistakes';
import { anyText, numbers, runOf } from '../../../support/core';
import { CLASSIC, FAULTY } from '../games';
import { FROM_ZERO, NOT_OUTPUT, RIGHT, WRONG } from './outputs';

const check = (text, link = 'count') => checkCount(runOf(link).setup, text);
const right = numbers(CLASSIC);
const said = (seat, number) => `Player ${seat} says ${number}`;
const print = (seats, line = said, joint = '\n') =>
  Array.from(seats, (seat, index) => line(seat, index + 1)).join(joint);

describe('a right game', () => {
  test.each(RIGHT)('is correct with %s', (_, link, text) => {
    expect(check(text, link)).toMatchObject({ verdict: 'correct', causes: [] });
  });

  const bySeat = Array.from({ length: 10 }, (_, index) =>
    right.flatMap((seat, number) => (seat === index + 1 ? [number + 1] : [])),
  );
  test.each([
    ['floats', print(right, (seat) => seat.toFixed(1))],
    ['exponents', print(right, (seat, number) => `${number.toExponential(2)},${seat}`)],
    ['a bare line for each', print(right, (seat, number) => `${number}\n${seat}`)],
    ['Windows line ends', right.join('\r\n')],
    [
      'an array over several lines',
      `[\n${print(right, (seat, number) => `${seat},${number % 8 ? ' ' : '\n'}`, '')}\n]`,
    ],
    ['an unused place 0', `[None, ${right.join(', ')}]`],
    ['an echoed set-up', `10\n100\n${right.join('\n')}`],
    ['a list printed twice', `${right.join(' ')}\n${right.join(' ')}`],
    [
      'seats alone, among remarks',
      print(right, (seat, number) => `Player ${seat}${number % 7 ? '' : `\nReverse at ${number}`}`),
    ],
    ['bare pairs on one line', print(right, (seat, number) => `${number} ${seat}`, ' ')],
    ['a list of lists', JSON.stringify(bySeat)],
    [
      'ordinals',
      print(
        right,
        (seat, number) => `${seat}${['st', 'nd', 'rd'][seat - 1] ?? 'th'} player: ${number}`,
      ),
    ],
    ['hyphens', print(right, (seat, number) => `${number}-P-${seat}`)],
    ['color codes', print(right, (seat, number) => said(`\u001B[33m${seat}\u001B[39m`, number))],
    [
      'an index beside the count',
      print(right, (seat, number) => `i=${number - 1} n=${number} p=${seat}`),
    ],
    ['a first line of its own', print(right).replace('says 1', 'opens with 1')],
    ['another script', print(right, (seat, number) => `玩家${seat}说${number}`)],
    [
      'prose that starts like code',
      `for 10 players:\nif 7 divides it, we reverse\n${print(right)}`,
    ],
  ])('is correct as %s', (_, text) => {
    expect(check(text).message).toBe('Correct: all 100 numbers go to the right players.');
  });

  test('is correct with grouped thousands', () => {
    const text = print(runOf('count?to=1200').speakers, (seat, number) =>
      said(seat, number.toLocaleString('en')),
    );
    expect(check(text, 'count?to=1200').verdict).toBe('correct');
  });

  test('is correct in any set-up, as the app’s own program prints it', () => {
    const name = fc.constantFrom(
      'Sam',
      'sam',
      'Ana',
      'Ana Lee',
      'B.o',
      '🐱',
      'Table 2',
      '7',
      '12',
      'None',
    );
    const small = (max) => fc.integer({ min: 0, max });
    fc.assert(
      fc.property(
        small(12),
        small(40),
        small(8),
        small(8),
        fc.array(name),
        (players, to, reverse, skip, names) => {
          const seats = names.map((one) => `name=${one}`).join('&') || `players=${players + 1}`;
          const { setup, speakers } = runOf(
            `count?${seats}&to=${to + 1}&reverse=${reverse}&skip=${skip}`,
          );
          const text = print(
            speakers,
            (seat, number) => `${names[seat - 1] ?? `Player ${seat}`} says ${number}`,
          );
          expect(checkCount(setup, text).verdict, text).toBe('correct');
        },
      ),
      { numRuns: 1000 },
    );
  });

  test('says when another game follows', () => {
    expect(check(`${print(right)}\n${print([1, 2, 1])}`).message).toMatch(
      /^Correct.*Another game follows/,
    );
  });
});

describe('a wrong game', () => {
  test.each(WRONG)('where %s', (_, firstWrong, causes, seats) => {
    const text = print(numbers(seats), (seat, number) => `Kid ${seat} calls ${number}`);
    expect(check(text)).toMatchObject({ verdict: 'wrong', firstWrong, causes });
  });

  test.each(FAULTY)('with the mistake %s gets its name', (mistake, firstWrong, seats) => {
    expect(check(seats)).toMatchObject({ firstWrong, causes: expect.arrayContaining([mistake]) });
  });

  test('is not excused by a column that only follows the count', () => {
    const { mistakeSpeakers } = runOf('count?mistake=too-early');
    const text = print(mistakeSpeakers, (seat, number) => `0:${number % 60} ${said(seat, number)}`);
    expect(check(text)).toMatchObject({ firstWrong: 7, causes: ['too-early'] });
  });

  test('that several programs would print has the first explained, and the others named', () => {
    const { message } = check(print(runOf('count?mistake=negative-remainder').mistakeSpeakers));
    expect(message).toMatch(/minus sign.*also fits “Never wraps”\. The output also fits “No wrap/);
  });

  test('is told when it plays another circle', () => {
    expect(check(print(runOf('count?players=5').speakers)).message).toMatch(
      /right for 5 players, but this game has 10/,
    );
  });

  test('is never renumbered', () => {
    expect(check(FROM_ZERO, 'count?players=5&to=15')).toMatchObject({
      verdict: 'wrong',
      firstWrong: 1,
      causes: ['count-from-zero'],
    });
  });

  test.each([
    [['seats-from-zero'], 1, right.map((seat) => seat - 1).join(' ')],
    [['stops-early'], undefined, print(right.slice(0, 99))],
    [['stops-early'], undefined, '1 2 3 4 5 6 7 6 5'],
    [['stops-late'], undefined, [...right, 2].join(' ')],
    [['number-left-out'], 12, print(right).replace('Player 1 says 12\n', '')],
  ])('shows %j outright', (causes, firstWrong, text) => {
    expect(check(text)).toMatchObject({ verdict: 'wrong', causes, firstWrong });
  });

  test('is followed past seats from 0, and past seats that are not there', () => {
    const seats = numbers(FAULTY.find(([mistake]) => mistake === 'else-if')[2]);
    expect(check(print(seats.map((seat) => seat - 1))).message).toMatch(
      /1 added to each seat, 78 goes wrong.*Else if/,
    );
    expect(check(print(right.map((seat) => (seat === 10 ? undefined : seat))))).toMatchObject({
      firstWrong: 13,
      causes: ['modulo-zero'],
    });
  });

  test('with no known cause is told what should have happened, and how it was read', () => {
    const { message, causes, details } = check(print(right.with(11, 9)));
    expect(causes).toEqual([]);
    expect(message).toMatch(
      /is 12\. .*player 9.*player 1\. .*Player 3 says 11\. 11 is a multiple of 11/,
    );
    expect(details[0].text).toBe(
      'Player 1 says 1\nPlayer 2 says 2\nPlayer 3 says 3\n…\nPlayer 9 says 12\n…',
    );
  });

  test('by players who share a name goes wrong only where the name does', () => {
    const link = 'count?name=Ana&name=Sam&name=Bo&name=Sam&to=9&mistake=too-early';
    const { setup, mistakeSpeakers } = runOf(link);
    const { firstWrong, finding } = check(
      print(mistakeSpeakers, (seat) => setup.names[seat - 1]),
      link,
    );
    expect(firstWrong).toBe(7);
    expect(finding.seats.slice(0, 6)).toEqual([1, 2, 3, 4, 1, 2]);
  });

  /** The faults that only another game shows for what they are. */
  const GAMES = {
    'ignores-digits': 'digits=1',
    'tests-seat': 'players=12&skip=3',
    'exact-wrap': 'players=10',
  };
  test.each(FAULTS.filter((fault) => Object.keys(FLAWS[fault]).length > 0))(
    'with only the fault %s has it among its programs',
    (fault) => {
      const { setup } = runOf(`count?to=300&${GAMES[fault] ?? 'players=9&reverse=9'}`);
      const seats = playProgram(setup, FLAWS[fault]);
      const { causes } = checkCount(setup, seats.join(' '));
      expect(causes).toContain(fault);
      expect(faultNotes(setup)[fault].faulty).not.toBe(faultNotes(setup)[fault].fix);
    },
  );
});

describe('a verdict claims only what the output shows', () => {
  const game = (link, line = said) => print(runOf(link).speakers, line);
  const fixes = ({ details }) => details.slice(1).map(({ text }) => text);

  test.each([
    ['words', (seat, number) => (number % 5 ? `Kid ${seat} shouts ${number}` : 'Buzz!')],
    ['a mark', (seat, number) => (number === 5 ? '***' : `${seat} ${number}`)],
  ])('with %s in place of a number', (_, line) => {
    const link = 'count?to=18&reverse=5';
    const report = check(game(link, line), link);
    expect(report).toMatchObject({ firstWrong: 5, causes: ['number-left-out'] });
    expect(report.message).toContain('5. In your output: nobody.');
    expect(fixes(report)).toEqual([]);
  });

  test.each([
    ['Result: player 8 ends on 15', 'wrong'],
    ['The winner is 8', 'wrong'],
    ['8', 'unreadable'],
    ['Result: player 10 ends on 15', 'correct'],
    ['Player 2 would be next after 15', 'correct'],
    ['Reversals: 2', 'correct'],
  ])('with %j after a right game', (ending, verdict) => {
    const report = check(`${game('count?to=15')}\n${ending}`, 'count?to=15');
    expect(report.verdict).toBe(verdict);
    expect(
      /^Every turn is right, but the final answer.*output: player 8.*game: player 10/.test(
        report.message,
      ),
    ).toBe(verdict === 'wrong');
  });

  test('with a remark that repeats a seat in its own list', () => {
    const text = 'kid 1:\n1\n4\n7\n10 by 1\n\nkid 2:\n2\n5\n9\n\nkid 3:\n3\n6\n8\n';
    expect(check(text, 'count?players=3&to=10').verdict).toBe('correct');
  });

  test.each([25, 100_000])('with the first turn printed %i times', (times) => {
    expect(check('Kid 1 shouts 1\n'.repeat(times))).toMatchObject({
      firstWrong: 2,
      causes: [],
      message: expect.stringContaining('The count stays at 1.'),
    });
  });

  test('with a count that never stops', () => {
    const endless = game('count?to=50000');
    expect(check(endless)).toMatchObject({
      causes: ['stops-late'],
      message: expect.stringMatching(/up to 100 is right.*only its start was read/),
    });
    expect(check(print(right) + '\nBye!'.repeat(100_000)).message).toMatch(/too long to check/);
  });

  test('with one wrong number', () => {
    expect(check('3', 'count?players=4').message).toMatch(
      /output: player 3\. In the right game: player 1\. Print every turn/,
    );
    expect(check('1 2 3 4 5 6 7 8', 'count?to=8')).toMatchObject({ firstWrong: 8, causes: [] });
  });

  test('with no rule at all', () => {
    expect(check(game('count?players=9&reverse=0&skip=0'), 'count?players=9')).toMatchObject({
      firstWrong: 8,
      causes: ['never-reverses', 'never-skips'],
    });
  });

  test('with a fault that is seen only up to a gap', () => {
    const text = game('count?skip=0').replace(/.* 40\n/, '');
    expect(check(text)).toMatchObject({ firstWrong: 12, causes: ['number-left-out'] });
  });

  test('with an early end, whose fix is a loop’s test only if it is off by one', () => {
    const short = check(game('count?to=14'));
    expect([short.message, fixes(short)]).toEqual([expect.stringContaining('ends at 14'), []]);
    expect(fixes(check(game('count?to=99')))).toEqual([expect.stringContaining('range(1, 100):')]);
  });
});

test.each([
  ['javascript', 'else if (skips(number)) hop = 2;'],
  ['python', 'elif skips(number):\n    hop = 2'],
  ['ruby', '# The fix:\nway = -way if reverses(number)\nhop = 2 if skips(number)'],
  ['java', '// The fix:\nif (reverses(number)) way = -way;'],
  ['pseudocode', 'ELSE IF skips(number)\n    hop ← 2'],
])('a fix is shown in %s', (language, line) => {
  const { setup, mistakeSpeakers } = runOf('count?mistake=else-if');
  expect(checkCount(setup, print(mistakeSpeakers), { language }).details[1].text).toContain(line);
});

test('no JavaScript is left in any fix in Python', () => {
  for (const { faulty, fix } of Object.values(faultNotes(runOf('count').setup)))
    expect(translateCode(`${faulty}\n${fix}`, 'python')).not.toMatch(
      /[;?&|]|===|\+\+|if \(|let |const |true/,
    );
});

describe('a final answer', () => {
  test.each([
    '4',
    'Player 4 says 100',
    '100: friend #4',
    'The answer is 4.',
    '10 players count to 100\nWinner: 4',
    'Reverse on 7\nSkip on 11\n4',
  ])('is read from %j', (text) => {
    expect(check(text)).toMatchObject({ verdict: 'wrong', finding: { kind: 'final', printed: 4 } });
  });

  test('may be the last seat', () => {
    expect(check('Player 10 says 100').finding).toMatchObject({ kind: 'final', printed: 10 });
  });

  test('has test numbers that separate every program that ends on it', () => {
    const { candidates } = check('1').finding;
    expect(candidates.map(({ fault }) => fault)).toEqual([
      undefined,
      'skip-across-join',
      'stuck-skip',
      'too-early',
      'modulo-zero',
      'negative-remainder',
    ]);
    expect(new Set(candidates.map(({ seats }) => seats.join())).size).toBe(candidates.length);
    expect(check('0').finding.candidates).toMatchObject([{ fault: 'seats-from-zero' }]);
  });
});

describe('no verdict is given', () => {
  test.each([
    ...NOT_OUTPUT,
    [
      'a crash in mid-game',
      `${print(right.slice(0, 12))}\nTraceback (most recent call last):\nIndexError: list index out of range`,
    ],
    ['JavaScript', 'const players = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];'],
    ['a compiler’s complaint', 'game.cpp:4:1: error: expected “;”'],
  ])('on %s', (_, text) => {
    expect(check(text)).toMatchObject({
      verdict: 'unreadable',
      message: expect.stringMatching(/^This is not a program’s output/),
    });
  });

  test.each([
    [/such as “Player 1 says 1”/, 'hello'],
    [/too short/, 'Player 1 says 1\nPlayer 2 says 2\nPlayer 4 says 3'],
    [/could not be read as a count/, '10 players count to 100'],
    [
      /only if they are in the set-up/,
      print(right, (seat, number) => `${'ABCDEFGHIJ'[seat - 1]} says ${number}`),
    ],
    [
      /could not be read as a count/,
      print(right, (_, number) => `Ana says ${number}, direction 1`),
    ],
    [/could not be read as a count/, print(right).split('\n').slice(40).join('\n')],
    [/who says 7, at “Player 7 says BUZZ”/, print(right).replace('says 7', 'says BUZZ')],
    [/100 is given to a second player/, `${print(right)}\nPlayer 2 says 100`],
    [/who says 1\./, print(right, (seat, number) => `${number},${seat}`).slice(1)],
    [/who says 21/, `[ ${right.slice(0, 20).join(', ')},\n  ... 80 more items ]`],
  ])('with %s', (message, text) => {
    expect(check(text)).toMatchObject({
      verdict: 'unreadable',
      message: expect.stringMatching(message),
    });
  });
});

test('any text gets a report', () => {
  const { setup } = runOf('count?name=Ana&name=(');
  const expectReport = (text) => {
    expect(checkCount(setup, text).message).toMatch(/^.{10,}\.$/);
  };
  fc.assert(fc.property(anyText, expectReport), { numRuns: 1500 });
  for (const unit of ['1', ' ', '(', 'a', '1,', '-', '\n', '2\n'])
    expectReport(`1${unit.repeat(50_000)}x`);
});
