import { makeLink } from '../core/links/change';
import type { Link } from '../core/links/link';
import { readPackedLink } from '../core/links/packed';
import { frontPage, puzzles } from '../core/links/routes';
import { BadInput } from './badInput';
import { warn } from './output';

/** Reads a link from the command line, where a bad set-up is refused rather than replaced. */
export async function acceptLink(text: string): Promise<Link> {
  // An empty link means that a script has gone wrong.
  if (text.trim() === '') throw new BadInput('The link is empty. Try "throw?n=7".');

  const { link, faults } = await readPackedLink(text);
  const fault = faults.find(({ kind }) => kind === 'page' || kind === 'setup');
  if (fault) throw new BadInput(fault.message);
  for (const { kind, message } of faults) if (kind !== 'display') warn(message);
  // The app's bare address stands for its first puzzle.
  return link.page === frontPage ? makeLink(puzzles[0]) : link;
}
