import { SearchError } from './limits';
import { decide, type PartialDeck, smallestDeck, undecidedDeck } from './partialDeck';
import { replay } from './replay';
import { beats, type DeckRecord, type Measure, writeDeck } from './row';
import type { Branch, Tree } from './tree';

/** A branch, with the best record that it could hold: its bound, and its smallest deck. */
interface Candidate extends DeckRecord {
  branch: Branch;
  start: PartialDeck;
  /** The moves from the starting deck to the branch. */
  moves: number;
}

/**
 * The second pass: branch and bound, from the tree's bounds to an exact record. Only a deck that
 * the ordinary rules have played can become the record.
 */
export function findRecord(tree: Tree, measure: Measure): DeckRecord {
  let best: DeckRecord = { value: -1, deck: '' };

  function candidate(branch: Branch, start: PartialDeck, movesBefore: number): Candidate {
    const moves = movesBefore + branch.moves;
    const value = branch.bounds[measure] + (measure === 'cycle' ? 0 : moves);
    return { branch, start, moves, value, deck: writeDeck(smallestDeck(start)) };
  }

  function visit({ branch, start, moves, deck }: Candidate): void {
    if (branch.isLeaf()) {
      const value = replay(deck, tree.gap)?.[measure];
      if (value === undefined) throw new SearchError(`The deck ${deck} runs too long to replay.`);
      const played = { value, deck };
      if (beats(played, best)) best = played;
      return;
    }
    const candidates = tree
      .branchesOf(branch)
      .map((next, index) => candidate(next, decide(start, index), moves));
    // Equal bounds keep their order, nearest last card first, which finds the first deck soonest.
    for (const next of candidates.sort((a, b) => b.value - a.value)) {
      if (beats(next, best)) visit(next);
    }
  }

  visit(candidate(tree.root, undecidedDeck(tree.n), 0));
  return best;
}
