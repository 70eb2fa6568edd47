// A different sheet for each pupil.
import { least, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { formatCsv } from '../csv';
import { changeSetup, makeLink } from '../links/change';
import { forPupils } from '../links/forPupils';
import { type Link, type PuzzleLink, writeLink } from '../links/link';
import { choices } from '../math';
import { inPlainEnglish } from '../messages/t';
import type { Values } from '../setups/param';
import type { Discovery } from './sheets';

const SEED = 360360;

/**
 * Up to `count` different set-ups that are worth doing, starting with the link's own if it is.
 * Each next one has the answer, and then the place, that has been used least. They depend on the
 * set-up alone, so a sheet keeps its number however many are printed, and whenever.
 */
export function versionsOf({ page, setup }: PuzzleLink, count: number): Values[] {
  // Printing cannot wait for a worker, so a large set-up has no other versions.
  if (count === 1 || !page.isQuick(setup)) return [setup];
  const { sheets } = page;
  const candidates = new Set(
    [{}, ...sheets.vary(setup, randomLcg(SEED))].flatMap((change) => {
      const varied = { ...setup, ...change };
      if (!sheets.isWorthDoing(varied)) return [];
      return { change, answer: sheets.answer(varied), place: sheets.place?.(varied) };
    }),
  );
  const plain = makeLink(page, setup);
  const versions = new Map<string, Values>();
  const [answers, places] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const uses = (tally: typeof answers, key: unknown): number => tally.get(key) ?? 0;

  while (versions.size < count) {
    const next = least(
      candidates,
      ({ answer, place }) => uses(answers, answer) + uses(places, place) / count,
    );
    if (!next) break;
    candidates.delete(next);
    const version = changeSetup(plain, next.change);
    if (!version.ok || versions.has(writeLink(version.value))) continue;
    versions.set(writeLink(version.value), version.value.setup);
    answers.set(next.answer, uses(answers, next.answer) + 1);
    places.set(next.place, uses(places, next.place) + 1);
  }
  return versions.size > 0 ? [...versions.values()] : [setup];
}

/** The rows of up to `count` different discovery sheets. The first has the earliest rows. */
export function discoveryRows({ shared, further, picks }: Discovery, count: number): Values[][] {
  const mixed = shuffler(randomLcg(SEED))(choices(further, picks), 1);
  return mixed.slice(0, count).map((chosen) => [...shared, ...chosen]);
}

/** For a course system: each version's number, its link for pupils, and its answer. */
export async function versionsAsCsv(
  { page, display }: PuzzleLink,
  versions: Values[],
  addressOf: (link: Link) => Promise<string>,
): Promise<string> {
  const activity = display.activity === 'everyMove' ? 'everyMove' : 'guess';
  const rows = versions.map(async (setup, index) => [
    index + 1,
    await addressOf(forPupils(makeLink(page, setup, { activity }))),
    inPlainEnglish(() => page.sheets.answer(setup)),
  ]);
  return formatCsv([['Version', 'Link', 'Answer'], ...(await Promise.all(rows))]);
}
