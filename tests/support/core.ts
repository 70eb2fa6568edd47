import fc from 'fast-check';
import { expect } from 'vitest';
import { readLink } from '../../src/core/links/readLink';

export const linkOf = (text) => readLink(text).link;

/** The puzzle and the run of a link that must have no fault. */
export function solveLink(text) {
  const { link, faults } = readLink(text);
  expect(faults).toEqual([]);
  const puzzle = link.page;
  return { link, puzzle, run: puzzle.solve(link.setup) };
}

export const runOf = (text) => solveLink(text).run;

export const numbers = (text) => text.trim().split(/\s+/).map(Number);

export const patterns = fc
  .array(fc.record({ letter: fc.constantFrom('D', 'U'), count: fc.integer({ min: 1, max: 7 }) }), {
    minLength: 1,
    maxLength: 5,
  })
  .filter((pattern) => pattern.some(({ letter }) => letter === 'D'));

/** Any text, with a lean toward the characters that mean something to a parser. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 60 }),
  fc.string({
    unit: fc.constantFrom(
      ...'0 1 9 D u e E a A , , ; . - > + = & % # ? / [ ] ( ) " \' ^ → 🔴 🇫 é ́ ß İ １ \n \r \t \u200B \uD800'.split(
        ' ',
      ),
      ' ',
    ),
    maxLength: 24,
  }),
);
