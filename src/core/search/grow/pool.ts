/** Steps 2 to 4 of growing: from measured decks to the slow ones that are worth keeping. */
import { extent, group, max, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { before, type Measured } from './seeds';
import { landingPlaces, lifted, played, renamed } from './written';

const GOALS = ['transient', 'firstRepeat'] as const;
type Goal = (typeof GOALS)[number];

/** Any seed will do. A fixed one gives the same rows on every run. */
const SEED = 360360;

/** How far below a group's best score the walk backward starts. */
const DEPTH = 100;
const DECKS_PER_SCORE = 250;
const DECKS_PER_GROUP = 36;
const DECKS_PER_FAMILY = 3;

/**
 * How many colors have one card, three cards, and more, which no move changes. Undefined for a mix
 * that is too far from all pairs to be worth growing.
 */
function groupOf(deck: string): string | undefined {
  const cards = new Map<string, number>();
  for (const color of deck) cards.set(color, (cards.get(color) ?? 0) + 1);
  const counts = [...cards.values()];
  const singles = counts.filter((count) => count === 1).length;
  const triples = counts.filter((count) => count === 3).length;
  const larger = counts.filter((count) => count > 3).length;
  return singles <= 1 && triples + larger <= 3 ? `${singles} ${triples} ${larger}` : undefined;
}

/** Follows the seeds back to decks that no move leads to, and returns those, best first. */
function walkBackward(seeds: Measured[], goal: Goal): Measured[] {
  const shuffle = shuffler(randomLcg(SEED));
  const byScore = group(seeds, (seed) => seed[goal]);
  const [lowest = 0, highest = 0] = extent(byScore.keys());
  const starts: Measured[] = [];
  let level = new Map<string, Measured>();
  for (let score = lowest; score <= highest || level.size > 0; score++) {
    for (const seed of byScore.get(score) ?? []) level.set(seed.deck, seed);

    // Dead ends are set aside first, so that they take no room in the sample.
    const open: { later: Measured; places: number[] }[] = [];
    for (const later of level.values()) {
      const places = landingPlaces(later.deck);
      if (places.length === 0) starts.push(later);
      else open.push({ later, places });
    }

    level = new Map();
    for (const { later, places } of shuffle(open).slice(0, DECKS_PER_SCORE)) {
      for (const place of places) {
        const deck = lifted(later.deck, place);
        level.set(deck, before(later, 1, deck));
      }
    }
  }
  return starts.reverse();
}

/** A key that most decks share if their runs soon merge: each is played until its score divides by 16. */
function familyOf(deck: string, score: number): string {
  return renamed(played(deck, 32 + (score % 16)));
}

/** Keeps the first decks, but only a few of each family, since another family may win later. */
function varied(decks: Measured[], goal: Goal): Measured[] {
  const kept: Measured[] = [];
  const members = new Map<string, number>();
  for (const found of decks) {
    const family = familyOf(found.deck, found[goal]);
    const count = (members.get(family) ?? 0) + 1;
    members.set(family, count);
    if (count <= DECKS_PER_FAMILY) kept.push(found);
    if (kept.length === DECKS_PER_GROUP) break;
  }
  return kept;
}

/** The slowest decks that lead to one group's seeds, by each goal in turn. */
function slowestOf(seeds: Measured[]): Measured[] {
  let waiting = seeds;
  return GOALS.flatMap((goal) => {
    // Most seeds that are near the best by one goal are so by both, and are walked only once.
    const best = max(seeds, (seed) => seed[goal]) ?? 0;
    const near = waiting.filter((seed) => seed[goal] >= best - DEPTH);
    waiting = waiting.filter((seed) => seed[goal] < best - DEPTH);
    return varied(walkBackward(near, goal), goal);
  });
}

/** The decks to grow larger ones from: the slowest of each group. */
export function poolFrom(seeds: Measured[]): Measured[] {
  const offCycle = seeds.filter(({ transient }) => transient > 0);
  const groups = group(offCycle, ({ deck }) => groupOf(deck));
  groups.delete(undefined);
  return [...groups.values()].flatMap(slowestOf);
}
