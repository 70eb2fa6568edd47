// Each fault's example lines are written once, in JavaScript, and rewritten here for other languages.
import type { Language } from '../../solution';

type Rewrite = [from: RegExp, to: string];

const TO_PYTHON: Rewrite[] = [
  [/;$|^const /gm, ''],
  [/^for \(let number = (\d+); number < (\d+).*/gm, 'for number in range($1, $2):'],
  [/^for \(let number = (\d+); number <= (\d+).*/gm, 'for number in range($1, $2 + 1):'],
  [/; /g, '\n'],
  [/^else if/gm, 'elif'],
  [/^(if|elif) \((.*)\) (\w+ [+-]?= .*)/gm, '$1 $2:\n    $3'],
  [/= (.*) \? (.*) : (.*)/g, '= $2 if $1 else $3'],
  [/wraps\[seat\] \?\? seat/g, 'wraps.get(seat, seat)'],
  [/"(-\d)"/g, '$1'],
  [/String\(number\)\.includes\(rule\)/g, 'str(rule) in str(number)'],
  [/console\.log/g, 'print'],
  [/\+\+/g, ' += 1'],
  [/===/g, '=='],
  [/&&/g, 'and'],
  [/\|\|/g, 'or'],
  [/\btrue\b/g, 'True'],
];

const ON_TO_PSEUDOCODE: Rewrite[] = [
  [/^for number in range\((\d+), (\d+) \+ 1\):/gm, 'FOR number FROM $1 TO $2'],
  [/^for number in range\((\d+), (\d+)\):/gm, 'FOR number FROM $1 TO $2 - 1'],
  [/(\w+) ([+-])= /g, '$1 = $1 $2 '],
  [/^if (.*):/gm, 'IF $1'],
  [/^elif (.*):/gm, 'ELSE IF $1'],
  [/ = (.*) if (.*) else /g, ' = IF $2 THEN $1 ELSE '],
  [/str\(rule\) in str\(number\)/g, 'number contains rule'],
  [/ = /g, ' ← '],
  [/==/g, '='],
  [/%/g, 'MOD'],
];

/** Java takes no number as a condition, and Ruby takes even 0 as true. */
const TEST_FOR_ZERO: Rewrite = [/if \((number % \d+)\)/g, 'if ($1 != 0)'];

const TO_C_LIKE: Rewrite[] = [
  [/\b(let|const) number/g, 'int number'],
  [/"(-\d)"/g, '$1'],
  [/===/g, '=='],
];

const TO_CPP: Rewrite[] = [
  ...TO_C_LIKE,
  [/(-?\d+): (\d+)/g, '{$1, $2}'],
  [/const wraps/g, 'map<int, int> wraps'],
  [/seat = wraps\[seat\] \?\? seat/g, 'if (wraps.count(seat)) seat = wraps[seat]'],
  [
    /String\(number\)\.includes\(rule\)/g,
    'to_string(number).find(to_string(rule)) != string::npos',
  ],
  [/console\.log\((.*), (.*)\)/g, 'cout << $1 << " " << $2 << "\\n"'],
];

const TO_JAVA: Rewrite[] = [
  ...TO_C_LIKE,
  TEST_FOR_ZERO,
  [/(-?\d+): (\d+)/g, '$1, $2'],
  [/const wraps = \{ (.*) \}/g, 'var wraps = Map.of($1)'],
  [/wraps\[seat\] \?\? seat/g, 'wraps.getOrDefault(seat, seat)'],
  [/String\(number\)\.includes\(rule\)/g, '("" + number).contains("" + rule)'],
  [/console\.log\((.*), (.*)\)/g, 'System.out.println($1 + " " + $2)'],
];

const TO_RUBY: Rewrite[] = [
  TEST_FOR_ZERO,
  [/;$|^const /gm, ''],
  [/^for \(let number = (\d+); number < (\d+).*/gm, '($1...$2).each do |number|'],
  [/^for \(let number = (\d+); number <= (\d+).*/gm, '($1..$2).each do |number|'],
  [/; /g, '\n'],
  [/^if \((.*)\) (.*)\nelse if \((.*)\) (.*)/gm, 'if $1\n  $2\nelsif $3\n  $4\nend'],
  [/^if \((.*)\) (\w+ [+-]?= .*)/gm, '$2 if $1'],
  [/"?(-?\d+)"?: (\d+)/g, '$1 => $2'],
  [/wraps\[seat\] \?\? seat/g, 'wraps.fetch(seat, seat)'],
  [/String\(number\)\.includes\(rule\)/g, 'number.to_s.include?(rule.to_s)'],
  [/console\.log\((.*), (.*)\)/g, 'puts "#{$1} #{$2}"'],
  [/\+\+/g, ' += 1'],
  [/===/g, '=='],
];

const REWRITES: Record<Language, Rewrite[]> = {
  javascript: [],
  python: TO_PYTHON,
  cpp: TO_CPP,
  java: TO_JAVA,
  ruby: TO_RUBY,
  pseudocode: [...TO_PYTHON, ...ON_TO_PSEUDOCODE],
};

/** Translates the code of a fault's note from JavaScript. */
export const translateCode = (javascript: string, language: Language): string =>
  REWRITES[language].reduce((code, [from, to]) => code.replace(from, to), javascript);
