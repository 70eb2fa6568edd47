// One plain sentence for each way in which a program can fail to finish.
import { grouped } from '../words';
import { type Job, limitsOf, type ProgramTrace } from './trace';

export interface Trouble {
  /** Where to mark it. Both count from 1, and only a syntax error has a column. */
  line?: number;
  column?: number;
  sentence: string;
  /** The language's own message. */
  message?: string;
}

/** The first whose pattern fits the language's message. JavaScript's differ between browsers. */
const EXCEPTIONS: [RegExp, string][] = [
  [/^EOFError/, 'The program asked for more input than there is.'],
  [/^IndexError: pop from|^IndexError.*empty/, 'The program took an item from an empty list.'],
  [/^IndexError/, 'The program asked a list for a place that it does not have.'],
  [/^KeyError/, 'The program asked a dictionary for a key that it does not have.'],
  [
    /^(Name|UnboundLocal|Reference)Error/,
    'A name is used before it has a value, or is misspelled.',
  ],
  [/^ZeroDivisionError/, 'The program divided by zero.'],
  [/^ValueError: invalid literal/, 'The program read a text as a number, but it is not one.'],
  [/^ValueError: .* values to unpack/, 'There are more or fewer values than names to hold them.'],
  [/^ValueError: .* not in /, 'The program looked for an item that is not in the list.'],
  [
    /^RecursionError|call stack|much recursion/,
    'A function kept calling itself, and never got back.',
  ],
  [
    /^ModuleNotFoundError|Cannot find module/,
    'The program needs a module that is not available here.',
  ],
  [/^MemoryError|out of memory/i, 'The program used up its memory.'],
  [
    /^RangeError: (invalid array|array size)/i,
    'The program made an array with an impossible length.',
  ],
  [/is not a function|is not callable/, 'The program called something that is not a function.'],
  [/constant|to const|readonly/, 'The program changed something that cannot be changed.'],
  [
    /^(Type|Attribute)Error.*\b(NoneType|undefined|null)\b/,
    'The program used a value that is not there.',
  ],
  [/^AttributeError/, 'The program asked a value for a method or a field that it does not have.'],
  [
    /^TypeError/,
    'The program used a value of the wrong kind, such as a text in place of a number.',
  ],
];

function explainSyntax(character: string, message: string): string {
  if (/[^\S \t]|\p{C}/u.test(character))
    return 'There is an invisible character here, as text from a web page can have. Delete it.';
  if (/[‘’“”]/.test(character)) return 'This quotation mark is curly. Type a straight one.';
  if (/^(Indentation|Tab)Error/.test(message))
    return 'The spaces at the start of this line do not fit the lines before it.';
  return 'The program cannot be read at this place, so none of it has run.';
}

/** `latest` are the lines that the program kept coming back to, if they are known. */
function explainLoop(latest: number[], limit: number): string {
  const [first, last] = [Math.min(...latest), Math.max(...latest)];
  const stopped = `The program was stopped after ${grouped(limit)} lines, and seems to be in an endless loop.`;
  if (latest.length === 0) return stopped;
  return first === last
    ? `${stopped} It keeps repeating line ${first}.`
    : `${stopped} It keeps repeating lines ${first} to ${last}.`;
}

export function troubleOf(job: Job, trace: ProgramTrace): Trouble | undefined {
  const { ending } = trace;
  if (ending.kind === 'finished') return undefined;
  if (ending.kind === 'syntax') {
    const { line, column, message } = ending;
    const character = job.source.split(/\r\n?|\n/)[line - 1]?.[column - 1] ?? '';
    return { line, column, message, sentence: explainSyntax(character, message) };
  }
  if (ending.kind === 'exception') {
    const { line, message } = ending;
    const known = EXCEPTIONS.find(([pattern]) => pattern.test(message));
    return { line, message, sentence: known?.[1] ?? 'The program stopped with an error.' };
  }
  const limits = limitsOf(job);
  // The recorded steps show the loop, unless it began only after them.
  const lastLines = trace.lines.slice(-200);
  const loop = lastLines.includes(ending.line ?? 0) ? lastLines : [];
  const sentences = {
    lines: explainLoop(loop, limits.lines),
    seconds: `The program was stopped after ${limits.seconds} seconds. It is too slow, or in an endless loop.`,
    characters: `The program was stopped after printing ${grouped(limits.characters)} characters, and seems to be in an endless loop.`,
  };
  return { line: loop.at(-1) ?? ending.line, sentence: sentences[ending.limit] };
}
