import { makeLink } from '../core/links/change';
import type { PuzzleLink } from '../core/links/link';
import { readPackedLink } from '../core/links/packed';
import { frontPage, isPuzzleLink, puzzles } from '../core/links/routes';
import { listed } from '../core/words';
import { BadInput } from './badInput';
import { warn } from './output';

/** Reads a puzzle's link from the command line, where a bad set-up is refused rather than replaced. */
export async function acceptLink(text: string): Promise<PuzzleLink> {
  // An empty link means that a script has gone wrong.
  if (text.trim() === '') throw new BadInput('The link is empty. Try "throw?n=7".');

  const { link, faults } = await readPackedLink(text);
  const fault = faults.find(({ kind }) => kind === 'page' || kind === 'setup');
  if (fault) throw new BadInput(fault.message);
  for (const { kind, message } of faults) if (kind !== 'display') warn(message);
  // The app's bare address stands for its first puzzle.
  if (link.page === frontPage) return makeLink(puzzles[0]);
  if (isPuzzleLink(link)) return link;
  const routes = puzzles.map(({ id }) => id);
  throw new BadInput(`The ${link.page.id} page is not a puzzle. Use ${listed(routes, 'or')}.`);
}
