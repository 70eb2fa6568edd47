import type { Command } from 'commander';
import { readLink } from '../core/link';
import { puzzleOf, puzzles } from '../core/routes';
import { listed } from '../core/words';
import { BadInput } from './badInput';
import { print, warn } from './output';

export function addRun(program: Command): void {
  program
    .command('run')
    .description('print the outcome of a puzzle link')
    .argument('<link>', 'a whole link, its fragment, or just "throw?n=7"')
    .option('--json', 'print one JSON object')
    .action(run);
}

async function run(text: string, options: { json?: boolean }): Promise<void> {
  // The app opens its first puzzle for an empty link, but here it means a script has gone wrong.
  if (text.trim() === '') throw new BadInput('The link is empty. Try "throw?n=7".');

  const { link, faults } = readLink(text);
  const fault = faults.find(({ kind }) => kind === 'page' || kind === 'setup');
  if (fault) throw new BadInput(fault.message);

  const puzzle = puzzleOf(link.page);
  if (!puzzle) {
    const routes = puzzles.map(({ id }) => id);
    throw new BadInput(`The ${link.page.id} page is not a puzzle. Use ${listed(routes, 'or')}.`);
  }
  for (const { kind, message } of faults) if (kind === 'notice') warn(message);

  const solved = puzzle.solve(link.setup);
  await print(
    `${options.json ? JSON.stringify(puzzle.outcome(solved)) : puzzle.conclude(solved)}\n`,
  );
}
