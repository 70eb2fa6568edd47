import { RUNNABLE } from './languages';
import type { Job, ProgramTrace } from './trace';

/** A function that starts at the margin, or a method of a Python class: its name and parameters. */
const DEFINITIONS = {
  python: /^(?:def (\w+)\s*\(([^)]*)\)|[ \t]+def ([^\W_]\w*)\s*\(self\b([^)]*)\))/gm,
  javascript:
    /^(?:export )?(?:function (\w+)\s*\(([^)]*)\)|(?:const|let|var) (\w+)\s*=\s*(?:function\s*\w*\s*(?=\()|(?=\([^)]*\)\s*=>|\w+\s*=>))\(?([^)=]*))/gm,
};

/** The name of the last Python class in a text. */
const LAST_CLASS = /class (\w+)(?![^]*\nclass )/;

const callsIn = (text: string, name: string): number =>
  text.split(new RegExp(`(?<!def |function )\\b${name}\\s*\\(`)).length - 1;

/** The input as a function's arguments: a number each, or else one list. Undefined if it does not fit. */
function argumentsFrom(input: string, count: number): string | undefined {
  const words = input.trim().split(/\s+/);
  if (count === 1 && words.length > 2) return JSON.stringify(words);
  const numbers = words.slice(0, count).filter((word) => /^\d+$/.test(word));
  return numbers.length === count ? numbers.join(', ') : undefined;
}

/** A function that a program defines but never calls, if the input gives a line that would call it. */
export function findUncalled(
  { language, source, input, traced }: Job,
  trace: ProgramTrace,
): { name: string; call: string } | undefined {
  const lines = source.split(/\r\n?|\n/);
  const ran = [...new Set(trace.lines)].map((line) => lines[line - 1]).join('\n');
  const functions = Array.from(source.matchAll(DEFINITIONS[language]), (match) => ({
    name: match[1] ?? match[3],
    // A parameter with a default needs no argument.
    parameters: (match[2] ?? match[4]).split(',').filter((part) => /^[^=]*\w[^=]*$/.test(part)),
    owner: language === 'python' && match[3] && LAST_CLASS.exec(source.slice(0, match.index))?.[1],
  }));
  if (!traced || functions.some(({ name }) => callsIn(ran, name) > 0)) return undefined;

  // The function to call is the one that the others do not use.
  const main = functions.findLast(({ name }) => callsIn(source, name) === 0) ?? functions.at(-1);
  const values = main && argumentsFrom(input, main.parameters.length);
  if (!main || values === undefined) return undefined;
  // Nothing says what a constructor's arguments should be.
  if (main.owner && /def __init__\(self\s*,/.test(source)) return undefined;

  const call = `${main.owner ? `${main.owner}().` : ''}${main.name}(${values})`;
  const { print } = RUNNABLE[language];
  return { name: main.name, call: source.includes(`${print}(`) ? call : `${print}(${call})` };
}
