import type { Job, ProgramTrace } from './trace';

/** A function that starts at the margin, or a method of a Python class: its name and parameters. */
const DEFINITIONS = {
  python: /^(?:def (\w+)\s*\(([^)]*)\)|[ \t]+def ([^\W_]\w*)\s*\(self\b([^)]*)\))/gm,
  javascript:
    /^(?:export )?(?:function (\w+)\s*\(([^)]*)\)|(?:const|let|var) (\w+)\s*=\s*(?:function\s*\w*\s*(?=\()|(?=\([^)]*\)\s*=>|\w+\s*=>))\(?([^)=]*))/gm,
};

/** A function that a program defines but never calls, and a line that would call it. */
export function findUncalled(
  { language, source, input, traced }: Job,
  trace: ProgramTrace,
): { name: string; call: string } | undefined {
  const lines = source.split(/\r\n?|\n/);
  const ran = [...new Set(trace.lines)].map((line) => lines[line - 1]).join('\n');
  const mentions = (text: string, name: string): number =>
    text.split(new RegExp(`(?<!def |function )\\b${name}\\s*\\(`)).length - 1;
  const found = Array.from(source.matchAll(DEFINITIONS[language]), (match) => ({
    name: match[1] ?? match[3],
    parameters: (match[2] ?? match[4]).split(',').filter((part) => part.trim()).length,
    owner: match[3] && /class (\w+)(?![^]*\nclass )/.exec(source.slice(0, match.index))?.[1],
  }));
  if (!traced || found.some(({ name }) => mentions(ran, name) > 0)) return undefined;

  // The function to call is the one that the others do not use.
  const main = found.findLast(({ name }) => mentions(source, name) === 0) ?? found.at(-1);
  if (!main) return undefined;
  const words = input.trim().split(/\s+/);
  const isWholeList = main.parameters === 1 && words.length > 2;
  const values = isWholeList ? JSON.stringify(words) : words.slice(0, main.parameters).join(', ');
  const call = `${language === 'python' && main.owner ? `${main.owner}().` : ''}${main.name}(${values})`;
  const print = language === 'python' ? 'print' : 'console.log';
  return { name: main.name, call: source.includes(`${print}(`) ? call : `${print}(${call})` };
}
