import { randomLcg } from 'd3-random';
import { changeSetup, makeLink } from '../links/change';
import { type Link, writeLink } from '../links/link';
import type { Values } from '../setups/param';
import type { Run } from './puzzle';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** What a puzzle supplies for a class's sheets and their key. Nothing in them is shortened. */
export interface Sheets<R extends Run = Run> {
  /** Changes that make set-ups of like difficulty, the most alike first. Some may repeat. */
  vary(setup: R['setup'], random: Random): Partial<R['setup']>[];
  /** All that tells one version from another. */
  start(run: R): string;
  /** What a key lists for the first steps, under a heading. */
  moves: { heading: string; list(run: R, steps: number): string };
}

/** A whole number from `least` to `most`. */
export const drawn = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));

/**
 * Up to `count` different set-ups, starting with the link's own. They depend on the set-up alone,
 * so a sheet keeps its number however many are printed, and whenever.
 */
export function versionsOf(link: Link, sheets: Sheets, count: number): Values[] {
  const plain = makeLink(link.page, link.setup);
  const versions = new Map([[writeLink(plain), link.setup]]);
  for (const change of count > 1 ? sheets.vary(link.setup, randomLcg(360360)) : []) {
    const version = changeSetup(plain, change);
    if (version.ok) versions.set(writeLink(version.value), version.value.setup);
    if (versions.size === count) break;
  }
  return [...versions.values()];
}
