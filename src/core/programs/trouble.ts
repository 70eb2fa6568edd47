// One plain sentence for each way in which a program can fail to finish.
import { t, type Text } from '../messages/t';
import { sentences } from '../words';
import { type Job, type Limits, limitsOf, type ProgramTrace } from './trace';

export interface Trouble {
  /** Where to mark it. Both count from 1, and only a syntax error has a column. */
  line?: number;
  column?: number;
  sentence: string;
  /** The language's own message. */
  message?: string;
  /** Set if the program may well be right: the page lacks a module, say, or its command is missing. */
  cannotRunHere?: boolean;
  /** A button's label, and the program as it is once mended. */
  fix?: { label: string; source: string };
}

/** The first pattern that fits the language's message wins. JavaScript's messages differ by browser. */
const EXCEPTIONS: [RegExp, Text][] = [
  [/^EOFError/, () => t('The program asked for more input than there is.')],
  [
    /^IndexError: pop from|^IndexError.*empty/,
    () => t('The program took an item from an empty list.'),
  ],
  [/^IndexError/, () => t('The program asked a list for a place that it does not have.')],
  [/^KeyError/, () => t('The program asked a dictionary for a key that it does not have.')],
  [
    /^(Name|UnboundLocal|Reference)Error/,
    () => t('A name is used before it has a value, or is misspelled.'),
  ],
  [/^ZeroDivisionError/, () => t('The program divided by zero.')],
  [
    /^ValueError: invalid literal/,
    () => t('The program read a text as a number, but it is not one.'),
  ],
  [
    /^ValueError: .* values to unpack/,
    () => t('There are more or fewer values than names to hold them.'),
  ],
  [/^ValueError: .* not in /, () => t('The program looked for an item that is not in the list.')],
  [
    /^RecursionError|call stack|much recursion/,
    () => t('A function kept calling itself, and never got back.'),
  ],
  [/^AssertionError/, () => t('Something that the program asserts is not true.')],
  [
    /^RangeError: (invalid array|array size)/i,
    () => t('The program made an array with an impossible length.'),
  ],
  [
    /is not a function|is not callable/,
    () => t('The program called something that is not a function.'),
  ],
  [/constant|to const|readonly/, () => t('The program changed something that cannot be changed.')],
  [
    /^(Type|Attribute)Error.*\b(NoneType|undefined|null)\b/,
    () => t('The program used a value that is not there.'),
  ],
  [
    /^AttributeError/,
    () => t('The program asked a value for a method or a field that it does not have.'),
  ],
  [
    /^TypeError/,
    () => t('The program used a value of the wrong kind, such as a text in place of a number.'),
  ],
];

/** Any space but the plain one, such as the no-break space of a program copied from a web page. */
const ODD_SPACES = /(?! )\p{Zs}/gu;

/** `character` is the one at which the language gave up. */
function explainSyntax(source: string, character: string, message: string): Trouble {
  const isIndentation = /^(Indentation|Tab)Error/.test(message);
  const indents = source.match(/^[ \t]+(?=\S)/gm)?.join('') ?? '';
  if (character.match(ODD_SPACES)) {
    return {
      sentence: t(
        'This looks like a space, but is another character. That often comes of copying from a web page.',
      ),
      fix: { label: t('Turn them all into spaces'), source: source.replace(ODD_SPACES, ' ') },
    };
  }
  if (isIndentation && indents.includes('\t') && indents.includes(' '))
    return {
      sentence: t('The lines are indented with a mix of tabs and spaces. Use only spaces.'),
    };
  if (isIndentation)
    return { sentence: t('The spaces at the start of this line do not fit the lines before it.') };
  if (/(?!\t)\p{C}/u.test(character))
    return { sentence: t('There is an invisible character here. Delete it.') };
  if (/[‘’“”]/.test(character))
    return { sentence: t('This quotation mark is curly. Type a straight one.') };
  if (/(?!-)[\p{Pd}−]/u.test(character))
    return { sentence: t('This dash is not a minus sign. Type a plain one: -') };
  return { sentence: t('The program cannot be read at this place, so none of it has run.') };
}

/** `loop` has the lines that the program kept coming back to, if they are known. */
function explainLimit(limit: keyof Limits, count: number, loop: number[]): string {
  if (limit === 'memory') {
    return t(
      'The program was stopped because it needs too much memory. A list or a text may be growing without end.',
    );
  }
  if (limit === 'seconds') {
    return t(
      'The program was stopped after {count, plural, one {# second} other {# seconds}}. It is too slow, or in an endless loop.',
      { count },
    );
  }
  if (limit === 'characters') {
    return t(
      'The program was stopped after printing {count, plural, one {# character} other {# characters}}, and seems to be in an endless loop.',
      { count },
    );
  }
  const [first, last] = [Math.min(...loop), Math.max(...loop)];
  return sentences(
    t(
      'The program was stopped after running {count, plural, one {# line} other {# lines}}, and seems to be in an endless loop.',
      { count },
    ),
    first === last && t('It keeps repeating line {line}.', { line: first }),
    first < last && t('It keeps repeating lines {first} to {last}.', { first, last }),
  );
}

export function troubleOf(job: Job, trace: ProgramTrace): Trouble | undefined {
  const { ending } = trace;
  if (ending.kind === 'finished') return undefined;
  if (ending.kind === 'garbled') return { sentence: t('The program’s results could not be read.') };
  if (ending.kind === 'syntax') {
    const { line, column, message } = ending;
    const character = job.source.split(/\r\n?|\n/)[line - 1]?.[column - 1] ?? '';
    return { line, column, message, ...explainSyntax(job.source, character, message) };
  }
  if (ending.kind === 'exception') {
    const { line, message } = ending;
    const known = EXCEPTIONS.find(([pattern]) => pattern.test(message));
    return { line, message, sentence: known?.[1]() ?? t('The program stopped with an error.') };
  }
  if (ending.kind === 'exit') {
    const { line, message, status } = ending;
    const sentence = t(
      'The program ended with exit status {status}. Any status but 0 means that it failed.',
      { status },
    );
    return { line, message, sentence };
  }
  if (ending.kind === 'unavailable') {
    const { line, feature } = ending;
    const sentence =
      feature === 'stack'
        ? t('The recursion is too deep for this page.')
        : t('The program needs {feature}, which this page does not have.', { feature });
    return { line, sentence, cannotRunHere: true };
  }
  // The recorded steps show the loop, unless it began only after them.
  const lastLines = trace.lines.slice(-200);
  const loop = lastLines.includes(ending.line ?? 0) ? lastLines : [];
  const sentence = explainLimit(ending.limit, limitsOf(job)[ending.limit], loop);
  return { line: loop.at(-1) ?? ending.line, sentence };
}
