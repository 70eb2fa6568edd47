import { constants } from 'node:os';
import type { Command } from 'commander';
import { BadInput } from './badInput';
import { EXIT_CODES } from './check';
import { findFailingGame } from './failingGame';
import { acceptLink } from './link';
import { print, warn } from './output';
import { formatTestReport } from './testReport';
import { createTrialRunner } from './trial';
import { runTrials } from './trials';

const MOST_SECONDS = 3_600;

interface Options {
  json?: boolean;
  timeout: string;
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run a program on each test input; exit with 0 if right, 1 if wrong, 2 if unsure')
    .usage('[options] <link> -- <command...>')
    .argument('<link>', 'the task, such as "count" or "throw?problem=10935"')
    .argument('<command...>', 'what runs the program, such as: java Main.java')
    .option('--timeout <seconds>', 'the time for each input', '10')
    .option('--json', 'print one JSON object')
    .action(test);
}

function acceptSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new BadInput(`--timeout: Give a number of seconds above 0, up to ${MOST_SECONDS}.`);
}

async function test(text: string, command: string[], options: Options): Promise<void> {
  const seconds = acceptSeconds(options.timeout);
  if (command[0] === '') throw new BadInput('The command is empty.');
  const { page, setup, display } = await acceptLink(text);
  const { assignment } = await page.loadAssignment();
  const task = { setup, problem: display.problem, language: display.lang };

  // Left to itself, a signal would skip the 'exit' listeners that end the learner's processes.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  const tryInput = createTrialRunner(assignment, task, command, seconds);
  const outcome = await runTrials(assignment, task, tryInput);
  const address = /^https?:\/\/[^#\s]+(?=#)/.exec(text.trim())?.[0] ?? '';
  const failing = findFailingGame(assignment, task, outcome, page, address);

  const { verdict, headline: message, own } = outcome;
  const checks = outcome.checks.map(({ id, status, message, details = [] }) => ({
    id,
    status,
    message,
    details,
  }));
  process.exitCode = EXIT_CODES[verdict];
  if (options.json) await print(`${JSON.stringify({ verdict, message, checks, failing })}\n`);
  else if (own.ending === 'not-started') warn(checks[0].message);
  else await print(`${formatTestReport(outcome, failing)}\n`);
}
