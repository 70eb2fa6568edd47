import type { Command } from 'commander';
import { truncateOutput } from '../core/input/output';
import { FILE_LIMIT } from '../core/input/text';
import { type Checker, type Report, type Submission, unreadable } from '../core/puzzles/checker';
import type { Values } from '../core/setups/param';
import { accept, BadInput } from './badInput';
import { nameOfFile, readStart, readText, STANDARD_INPUT } from './input';
import { acceptLink } from './link';
import { formatDetail, print, warn } from './output';

export const EXIT_CODES = { correct: 0, wrong: 1, unreadable: 2 };

interface Options {
  input?: string;
  json?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check a program’s output; exit with 0 if right, 1 if wrong, 2 if unreadable')
    .argument('<link>', 'the game that it plays, such as "count" or "throw?n=7"')
    .argument('[file]', 'the output (default: standard input)', STANDARD_INPUT)
    .option('--input <file>', 'the judge’s input that the program read')
    .option('--json', 'print one JSON object')
    .action(check);
}

async function readInput(
  checker: Checker,
  setup: Values,
  file: string,
  problem?: string,
): Promise<string> {
  if (!checker.parseInput)
    throw new BadInput('--input: It is only for throwing. The link gives any other game.');
  const text = accept(nameOfFile(file), await readText(file, 'the input', FILE_LIMIT));
  accept(nameOfFile(file), checker.parseInput(setup, text, problem));
  return text;
}

/** A start may end in the middle of a number. */
const wholeWords = (start: string): string => truncateOutput(start, start.length - 1);

async function checkOutput(
  checker: Checker,
  setup: Values,
  file: string,
  submission: Submission,
): Promise<Report> {
  const most = checker.mostCharacters(setup, submission);
  const output = await readStart(
    file,
    'the output',
    (start) => start.length > most || !!checker.isSettled?.(setup, wholeWords(start), submission),
  );
  if (!output.ok) return unreadable(`${nameOfFile(file)}: ${output.error}`);
  const { text, isStart } = output.value;
  return checker.check(setup, isStart ? wholeWords(text) : text, { ...submission, isStart });
}

const formatReport = ({ message, details }: Report): string =>
  [message, ...details.map(formatDetail)].join('\n\n');

async function check(text: string, file: string, options: Options): Promise<void> {
  const { page, setup, display } = await acceptLink(text);
  const { checker } = (await page.loadAssignment()).assignment;
  if (file === STANDARD_INPUT && options.input === STANDARD_INPUT) {
    throw new BadInput('The input and the output cannot both come from standard input.');
  }

  const { problem, lang } = display;
  const input =
    options.input === undefined
      ? undefined
      : await readInput(checker, setup, options.input, problem);
  const report = await checkOutput(checker, setup, file, { problem, input, language: lang });

  const { verdict, causes, firstWrong, firstLine, message, details } = report;
  process.exitCode = EXIT_CODES[verdict];
  if (options.json)
    await print(
      `${JSON.stringify({ verdict, causes, firstWrong, firstLine, message, details })}\n`,
    );
  else if (verdict === 'unreadable') warn(message);
  else await print(`${formatReport(report)}\n`);
}
