#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { BadInput } from './badInput';
import { addCheck } from './check';
import { addJudge } from './judge';
import { warn } from './output';
import { addRun } from './run';
import { addSearch } from './search';
import { addServe } from './serve';
import { addTest } from './test';

const FAILED = 1;
const BAD_INPUT = 2;

function createProgram(): Command {
  const program = new Command('deckstep')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '')) });
  for (const addCommand of [addServe, addRun, addCheck, addTest, addJudge, addSearch])
    addCommand(program);
  return program;
}

/** Commander's own default command would take a mistyped command for an argument of `serve`. */
function withDefaultCommand(args: string[]): string[] {
  return args.length === 0 || /^--(port|host)\b/.test(args[0]) ? ['serve', ...args] : args;
}

function report(error: unknown): number {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  warn(error instanceof Error ? error.message : String(error));
  return error instanceof BadInput ? BAD_INPUT : FAILED;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure, and no
// reason to change a verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? process.exitCode : report(error));
});

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  process.exitCode = report(error);
}
