// The notes on faults are written once, in a few plain forms of JavaScript.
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

/** Translates the code of a fault's note from JavaScript into Python or pseudocode. */
export function codeIn(javascript: string, language: Language): string {
  if (language === 'javascript') return javascript;
  const rewrites = language === 'pseudocode' ? [...TO_PYTHON, ...ON_TO_PSEUDOCODE] : TO_PYTHON;
  return rewrites.reduce((code, [from, to]) => code.replace(from, to), javascript);
}
