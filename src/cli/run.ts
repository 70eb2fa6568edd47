import type { Command } from 'commander';
import { acceptLink } from './link';
import { print } from './output';

export function addRun(program: Command): void {
  program
    .command('run')
    .description('print the outcome of a puzzle link')
    .argument('<link>', 'a whole link, its fragment, or just "throw?n=7"')
    .option('--json', 'print one JSON object')
    .action(run);
}

async function run(text: string, options: { json?: boolean }): Promise<void> {
  const { page: puzzle, setup } = await acceptLink(text);
  const solved = puzzle.solve(setup);
  await print(
    `${options.json ? JSON.stringify(puzzle.table.outcome(solved)) : puzzle.conclude(solved)}\n`,
  );
}
