import { readFileSync } from 'node:fs';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensOf } from '../../src/activities/watch/syntax';
import { anyText } from '../support/core';

const colored = (line, language) =>
  tokensOf(line, language).flatMap(({ text, kind }) => (kind ? `${kind} ${text}` : []));

test.each([
  [
    'python',
    'while len(x2) > 10: # if',
    ['keyword while', 'keyword len', 'literal 10', 'comment # if'],
  ],
  ['python', 'half = n // 2', ['literal 2']],
  ['javascript', 'const who = `Seat ${n}`;', ['keyword const', 'literal `Seat ${n}`']],
  ['cpp', "if (move == 'U') // 1 lap", ['keyword if', "literal 'U'", 'comment // 1 lap']],
  ['java', 'var format = Deck.class;', ['keyword var']],
  [
    'ruby',
    'puts "#{who}" if n # 1',
    ['keyword puts', 'literal "#{who}"', 'keyword if', 'comment # 1'],
  ],
  ['pseudocode', 'IF 7 divides number', ['keyword IF', 'literal 7']],
])('%s: %s', (language, line, tokens) => {
  expect(colored(line, language)).toEqual(tokens);
});

const languages = fc.constantFrom('python', 'javascript', 'cpp', 'java', 'ruby', 'pseudocode');

test('any name is one literal, whatever it holds', () => {
  const names = fc.oneof(anyText, fc.constantFrom('O’Neil "if" # // \\', "O'Neil"));
  fc.assert(
    fc.property(names, languages, (name, language) => {
      const literal = JSON.stringify(name);
      expect(colored(`[${literal}, 1]`, language)).toEqual([`literal ${literal}`, 'literal 1']);
    }),
  );
});

test('the tokens are the whole line', () => {
  fc.assert(
    fc.property(anyText, languages, (line, language) => {
      expect(
        tokensOf(line, language)
          .map(({ text }) => text)
          .join(''),
      ).toBe(line);
    }),
  );
});

test.each(['keyword', 'literal', 'comment'])(
  'a %s is legible in light and dark, lit or not',
  (kind) => {
    const theme = readFileSync('src/ui/theme.css', 'utf8');
    const styles = readFileSync('src/activities/watch/Solution.module.css', 'utf8');
    const shades = (name) => theme.match(new RegExp(`(?<=${name}: )#\\w+`, 'g'));
    const inks = shades(styles.match(new RegExp(`\\.${kind} {\\s+color: var\\((.+)\\)`))[1]);
    for (const ground of ['--surface', '--highlight'].map(shades)) {
      for (const scheme of [0, 1])
        expect(wcagContrast(inks[scheme], ground[scheme])).toBeGreaterThanOrEqual(4.5);
    }
  },
);
