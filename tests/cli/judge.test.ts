import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deckstep, expectFailure, output, scratchFolder } from './deckstep';

const INPUT = '7\n1\n6\n0\n';
// The cases for 7 and 6 cards are in the sample of UVa 10935.
const ANSWER = `Discarded cards: 1, 3, 5, 7, 4, 2
Remaining card: 6
Discarded cards:
Remaining card: 1
Discarded cards: 1, 3, 5, 2, 6
Remaining card: 4
`;
const FROM_WINDOWS = `\ufeff${INPUT.replaceAll('\n', '\r\n')}`;

test('answers standard input', async () => {
  expect(await output(['judge'], { input: INPUT })).toBe(ANSWER);
});

test.each([
  ['UTF-8', Buffer.from(INPUT)],
  ['UTF-8 with a BOM and CRLF', Buffer.from(FROM_WINDOWS)],
  ['UTF-16LE', Buffer.from(FROM_WINDOWS, 'utf16le')],
  ['UTF-16BE', Buffer.from(FROM_WINDOWS, 'utf16le').swap16()],
])('answers a file in %s', async (_, bytes) => {
  const file = join(scratchFolder(), 'input.txt');
  writeFileSync(file, bytes);
  expect(await output(['judge', file])).toBe(ANSWER);
});

test('answers nothing if any line is bad', async () => {
  expectFailure(await deckstep(['judge'], { input: '7\nten\n0' }), 2, 'Line 2');
});

test('refuses an empty input', async () => {
  expectFailure(await deckstep(['judge'], { input: '\n' }), 2, 'empty');
});

test('refuses input past the limit', async () => {
  expectFailure(await deckstep(['judge'], { input: '7\n'.repeat(5e6) }), 2, 'The limit is');
});

test('says why a file cannot be read', async () => {
  const folder = scratchFolder();
  expectFailure(await deckstep(['judge', join(folder, 'absent.txt')]), 2, 'no such file');
  expectFailure(await deckstep(['judge', folder]), 2, 'directory');
});
