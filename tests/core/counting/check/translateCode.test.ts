// Runs every faulty line and every fix in each language, and compares it with its JavaScript.
import { expect, test } from 'vitest';
import { faultNotes } from '../../../../src/core/puzzles/counting/check/faultNotes';
import { translateCode } from '../../../../src/core/puzzles/counting/check/translateCode';
import { runOf } from '../../../support/core';
import { isMissing, outputsOf } from '../../../support/runtimes';

/** The checker never shows the negative remainder in Ruby, where it is no fault. */
const snippetsFor = (language) =>
  Object.entries(faultNotes(runOf('count?to=3').setup))
    .filter(([fault]) => language !== 'ruby' || fault !== 'negative-remainder')
    .flatMap(([, { faulty, fix }]) => [faulty, fix].filter(Boolean));

/** Each is a seat, a way, a number and whether it is skipping. */
const STATES = [
  [-1, -1, 7, true],
  [0, -1, 11, false],
  [7, 1, 77, true],
  [11, 1, 17, false],
  [12, 1, 24, false],
];

const SHOWN = ['seat', 'way', 'hop', 'number', '(skipping ? 1 : 0)'];

/** Helpers that Java and C++ write alike. */
const helpers = (bool) => `
  ${bool} reverses(int n) { return n % 7 == 0; }
  ${bool} skips(int n) { return n % 11 == 0; }
  void applyRules(int n) { say(-n); }
  void moveSeat() { say(0); }
  int seat, way, hop, number, index, rule = 7; ${bool} skipping;
  void start(int s, int w, int n, ${bool} k) {
    seat = s; way = w; number = index = n; skipping = k; hop = 1;
  }`;

const tries = (snippets) =>
  snippets
    .map((code, id) => `void try${id}() { ${code}\n${SHOWN.map((v) => `say(${v});`).join('')} }`)
    .join('\n');

const calls = (snippets, write) =>
  snippets.flatMap((_, id) => STATES.map((state) => write(id, state))).join('\n');

const all = (snippets) =>
  `void all() { ${calls(snippets, (id, state) => `start(${state}); try${id}();`)} }`;

const PROGRAMS = {
  javascript: (snippets) => `
    const say = (n) => console.log(String(n + 0)), applyRules = (n) => say(-n), moveSeat = () => say(0);
    const reverses = (n) => n % 7 === 0, skips = (n) => n % 11 === 0;
    ${snippets
      .map(
        (code, id) => `function try${id}(seat, way, number, skipping) {
          let hop = 1, index = number, rule = 7;
          { ${code}\n[${SHOWN.join()}].forEach(say); }
        }`,
      )
      .join('\n')}
    ${calls(snippets, (id, state) => `try${id}(${state});`)}`,
  ruby: (snippets) => `
    def say(n) puts n end
    def applyRules(n) say(-n) end
    def moveSeat() say(0) end
    def reverses(n) n % 7 == 0 end
    def skips(n) n % 11 == 0 end
    ${snippets
      .map(
        (code, id) => `def try${id}(seat, way, number, skipping)
          hop, index, rule = 1, number, 7\n${code}\nputs [${SHOWN.join()}]\nend`,
      )
      .join('\n')}
    ${calls(snippets, (id, state) => `try${id}(${state})`)}`,
  java: (snippets) => `import java.util.*;
    public class Main {
      void say(int n) { System.out.println(n); }
      ${helpers('boolean')} ${tries(snippets)} ${all(snippets)}
      public static void main(String[] args) { new Main().all(); }
    }`,
  cpp: (snippets) => `#include <iostream>\n#include <map>\n#include <string>
    using namespace std;
    struct Game {
      void say(int n) { cout << n << "\\n"; }
      ${helpers('bool')} ${tries(snippets)} ${all(snippets)}
    };
    int main() { Game().all(); }`,
};

/** Gives a loop its body, and keeps what a line would return. */
const completed = (code) =>
  code
    .replace(/^for .*/, '$& say(number);')
    .replace(/.* do \|number\|$/, '$& say(number) end')
    .replace(/^return /, 'skipping = ');

function outputIn(language, snippets) {
  const translated = snippets.map((code) => completed(translateCode(code, language)));
  return outputsOf(language, [PROGRAMS[language](translated)])[0];
}

for (const language of ['cpp', 'java', 'ruby']) {
  test.skipIf(isMissing(language))(
    `faults and fixes do in ${language} what they do in JavaScript`,
    () => {
      const snippets = snippetsFor(language);
      const wanted = outputIn('javascript', snippets);
      expect(wanted.length).toBeGreaterThan(snippets.length * STATES.length * SHOWN.length);
      expect(outputIn(language, snippets)).toEqual(wanted);
    },
    120_000,
  );
}
