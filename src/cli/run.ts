import type { Command } from 'commander';
import { puzzleOf, puzzles } from '../core/links/routes';
import { listed } from '../core/words';
import { tableOf } from '../core/puzzles/tables';
import { BadInput } from './badInput';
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
  const link = await acceptLink(text);
  const puzzle = puzzleOf(link.page);
  if (!puzzle) {
    const routes = puzzles.map(({ id }) => id);
    throw new BadInput(`The ${link.page.id} page is not a puzzle. Use ${listed(routes, 'or')}.`);
  }

  const solved = puzzle.solve(link.setup);
  await print(
    `${options.json ? JSON.stringify(tableOf(puzzle).outcome(solved)) : puzzle.conclude(solved)}\n`,
  );
}
