import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { deckstep, expectFailure, output, start } from './deckstep';

const search = (args: string) => output(['search', ...args.split(' ')]);

test.each(['lazy', 'every-deck'])(
  'prints the contract’s JSON line by the %s method',
  async (method) => {
    expect(JSON.parse(await search(`5 --from 5 --format json --method ${method}`))).toEqual({
      n: 5,
      decks: '52',
      cycle: { value: 4, deck: '00121' },
      transient: { value: 6, deck: '01112' },
      firstRepeat: { value: 9, deck: '01102' },
      cycleLengths: [1, 2, 4],
    });
  },
);

test('prints CSV', async () => {
  expect(await search('4 --from 3 --format csv')).toBe(
    'n,decks,cycle,cycleDeck,transient,transientDeck,firstRepeat,firstRepeatDeck\n' +
      '3,5,2,001,1,001,3,001\n4,15,2,0001,4,0012,6,0012\n',
  );
});

// The first terms of each sequence in the OEIS.
test.each([
  ['A360360', '1 1\n2 2\n3 2\n4 2\n5 4\n'],
  ['A360361', '1 0\n2 0\n3 1\n4 4\n5 6\n'],
  ['a360362', '1 1\n2 2\n3 3\n4 6\n5 9\n'],
])('prints the b-file of %s', async (sequence, terms) => {
  expect(await search(`5 --format bfile --sequence ${sequence}`)).toBe(terms);
});

test('prints a table of all three sequences, or of one', async () => {
  expect(await search('5')).toMatch(/\n 5 +52 +4 00121 +6 01112 +9 01102\n$/);
  expect(await search('5 --sequence A360361')).toMatch(/\n 5 +6 +01112\n$/);
});

test.each(['lazy', 'every-deck'])('searches another gap by the %s method', async (method) => {
  expect(await search(`10 --from 10 --gap 2 --format csv --method ${method}`)).toBe(
    'n,decks,cycle,cycleDeck,transient,transientDeck,firstRepeat,firstRepeatDeck,gap\n' +
      '10,115975,63,0000111223,45,0122232443,85,0102233332,2\n',
  );
});

test('a table or a b-file of another gap starts by describing its move', async () => {
  expect(await search('5 --gap 3')).toMatch(/^# Gap 3\. The top card .*3 cards.*\n n +Decks/);
  expect(await search('4 --gap 2 --format bfile --sequence repeat')).toMatch(
    /^# Gap 2\. .*\n1 1\n2 2\n3 3\n4 5\n$/,
  );
});

test('takes numbers as people type them', async () => {
  expect(await search('1e1 --from ０９ --format CSV')).toBe(
    await search('10 --from 9 --format csv'),
  );
});

test.each([
  ['0', '1 to 23'],
  ['-3', '1 to 23'],
  ['24', '1 to 23'],
  ['7,5', 'not a whole number'],
  ['17 --method every-deck', '1 to 16'],
  ['5 --gap 5', '0 to 4'],
  ['20 --gap 2', '1 to 19'],
  ['5 --gap 2 --method grow', 'layers, which only a gap of 1 has'],
  ['5 --gap 2 --sequence A360361', 'A360361 is for a gap of 1. Use cycle, transient or repeat'],
  ['5 --from 6', '--from'],
  ['5 --method fast', 'lazy, every-deck or grow'],
  ['5 --format xml', 'table, json, csv or bfile'],
  ['5 --format bfile', 'needs --sequence'],
  ['5 --format bfile --sequence A000110', 'A360360, A360361 or A360362'],
  ['5 --format csv --sequence A360360', 'all three'],
])('refuses search %s', async (args, cause) => {
  expectFailure(await deckstep(['search', ...args.split(' ')]), 2, cause);
});

test.each([
  ['20', 'Try fewer cards'],
  ['18', '--from 18'],
])('refuses at once to search up to %s cards in 80 MB', async (n, advice) => {
  const preload = 'process.constrainedMemory = () => 80e6';
  expectFailure(await deckstep(['search', n], { preload }), 1, advice);
});

test('Ctrl-C stops a search in mid-row, and the finished rows are out', async () => {
  const child = start(['search', '16', '--method', 'every-deck', '--format', 'json']);
  const closed = once(child, 'close');
  const printed: number[] = [];
  for await (const line of createInterface(child.stdout)) {
    if (printed.push(JSON.parse(line).n) === 11) child.kill('SIGINT');
  }
  expect(await closed).toEqual([null, 'SIGINT']);
  expect(printed.slice(0, 11)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('draws a progress bar on a terminal, and clears it', async () => {
  const preload = `
    process.stderr.isTTY = true;
    process.env.TERM = 'xterm';
    let now = 0;
    performance.now = () => (now += 1000);`;
  const { stderr } = await deckstep(['search', '14', '--from', '14'], { preload });
  expect(stderr).toMatch(/14 cards █+░+ \d+%, about \d+ s left/);
  expect(stderr.endsWith('\r\x1b[K')).toBe(true);
});
