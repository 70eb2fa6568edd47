import { randomLcg } from 'd3-random';
import { type Cell, formatCsv } from '../csv';
import { changeSetup, makeLink } from '../links/change';
import { type Link, type PuzzleLink, writeLink } from '../links/link';
import { inPlainEnglish } from '../messages/t';
import type { Values } from '../setups/param';
import type { Run } from './puzzle';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** What a puzzle supplies to give each pupil a different version. */
export interface Sheets<R extends Run = Run> {
  /** Changes that make set-ups of like difficulty, the most alike first. Some may repeat. */
  vary(setup: R['setup'], random: Random): Partial<R['setup']>[];
  /** The right guess, as a pupil would type it. */
  answer(setup: R['setup']): Cell;
  /** For a printed sheet: the instructions, the set-up to draw, and the set-ups to try. */
  discovery(setup: R['setup']): { task: string[]; pictured: R['setup']; setups: R['setup'][] };
}

/** A whole number from `least` to `most`. */
export const randomInt = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

/** Changes to a set-up, in an order that uses every answer once before it uses any again. */
function changesByAnswer({ page: { sheets }, setup }: PuzzleLink): Values[] {
  const changes = [{}, ...sheets.vary(setup, randomLcg(360360))];
  const different = new Map(changes.map((one) => [JSON.stringify({ ...setup, ...one }), one]));
  const uses = new Map<Cell, number>();
  return [...different.values()]
    .map((change) => {
      const answer = sheets.answer({ ...setup, ...change });
      const use = (uses.get(answer) ?? 0) + 1;
      uses.set(answer, use);
      return { change, use };
    })
    .sort((a, b) => a.use - b.use)
    .map(({ change }) => change);
}

/**
 * Up to `count` different set-ups, starting with the link's own. They depend on the set-up alone,
 * so a sheet keeps its number however many are printed, and whenever.
 */
export function versionsOf(link: PuzzleLink, count: number): Values[] {
  const plain = makeLink(link.page, link.setup);
  const versions = new Map([[writeLink(plain), link.setup]]);
  for (const change of count > 1 ? changesByAnswer(link) : []) {
    const version = changeSetup(plain, change);
    if (version.ok) versions.set(writeLink(version.value), version.value.setup);
    if (versions.size === count) break;
  }
  return [...versions.values()];
}

/** For a course system: each version's number, the address at which to guess it, and its answer. */
export async function versionsAsCsv(
  { page, display }: PuzzleLink,
  versions: Values[],
  addressOf: (link: Link) => Promise<string>,
): Promise<string> {
  const activity = display.activity === 'everyMove' ? 'everyMove' : 'guess';
  const rows = versions.map(async (setup, index) => [
    index + 1,
    await addressOf(makeLink(page, setup, { activity })),
    inPlainEnglish(() => page.sheets.answer(setup)),
  ]);
  return formatCsv([['Version', 'Link', 'Answer'], ...(await Promise.all(rows))]);
}
