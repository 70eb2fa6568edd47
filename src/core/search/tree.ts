import type { Measures } from '../puzzles/colors/rules';
import type { Memo } from './memo';
import { firstPlace } from './planes';
import { Position } from './position';
import { Runner, TRAPPED } from './runner';

/** A position, reached by one reveal and the moves that follow it. */
export class Branch extends Position {
  /** The moves played since the reveal. */
  moves = 0;
  /** Whether the cards that are still face down never surface. */
  trapped = false;
  /** Where the memo starts to look for it. */
  home = 0;
  /**
   * The most that any deck can score from here on. The cycle is exact. The two move counts can be
   * too high, because a deck may be on its cycle before its last card is turned up.
   */
  readonly bounds: Measures = { cycle: 0, transient: 0, firstRepeat: 0 };

  isLeaf(): boolean {
    return this.trapped || this.row.faceDown() === 0;
  }
}

const POSITIONS_PER_REPORT = 1 << 13;

/** The first pass: all the ways to turn up n cards, with equal positions merged and bounded. */
export class Tree {
  readonly root: Branch;
  /** Every cycle length met at a leaf. */
  readonly cycleLengths = new Set<number>();
  private readonly runner: Runner;
  /** Branches to reuse at each depth, so that the walk allocates nothing. */
  private readonly levels: Branch[][];

  constructor(
    readonly n: number,
    readonly gap: number,
    private readonly memo: Memo,
    private readonly onPositions: (count: number) => void,
  ) {
    this.runner = new Runner(n, gap);
    this.levels = Array.from({ length: n }, () => this.newLevel());
    this.root = new Branch(n);
    this.root.home = memo.home(this.root);
    this.bound(this.root, 0);
  }

  /** The branches of a position with their bounds, one for each unplayed card, in order. */
  branchesOf(parent: Position): Branch[] {
    const branches = this.newLevel();
    return branches.slice(0, this.expand(parent, branches, 0));
  }

  private newLevel(): Branch[] {
    return Array.from({ length: this.n }, () => new Branch(this.n));
  }

  /**
   * Fills `branches` from the front, and returns how many there are. All are played before any is
   * looked up, so that they wait for memory together.
   */
  private expand(parent: Position, branches: Branch[], depth: number): number {
    let count = 0;
    for (let rest = parent.unplayed; rest !== 0; rest &= rest - 1) {
      this.follow(parent, firstPlace(rest), branches[count++]);
    }
    for (let i = 0; i < count; i++) this.memo.prefetch(branches[i].home);
    for (let i = 0; i < count; i++) {
      if (!branches[i].trapped) this.bound(branches[i], depth);
    }
    return count;
  }

  /** Takes one branch: the reveal, then the moves up to the next position. */
  private follow(parent: Position, last: number, branch: Branch): void {
    branch.reveal(parent, last);
    if (branch.row.faceDown() === 0) {
      // Many rows merge in their first move, so a face-up row is stored after it.
      branch.moves = branch.row.play(1, this.gap);
    } else {
      branch.moves = this.runner.playToFaceDown(branch.row);
    }
    branch.trapped = branch.moves === TRAPPED;
    if (branch.trapped) {
      // The row has been played past the start of its cycle, so go back to the reveal.
      branch.reveal(parent, last);
      branch.moves = 0;
      this.measure(branch);
    } else {
      branch.rename();
      branch.home = this.memo.home(branch);
    }
  }

  /** Sets a branch's bounds, from the memo if its position has been met before. */
  private bound(branch: Branch, depth: number): void {
    const slot = this.memo.claim(branch, branch.home);
    if (this.memo.read(slot, branch.bounds)) return;
    if (this.memo.size % POSITIONS_PER_REPORT === 0) this.onPositions(this.memo.size);
    if (branch.isLeaf()) this.measure(branch);
    else this.explore(branch, depth);
    this.memo.write(slot, branch.bounds);
  }

  private explore(parent: Branch, depth: number): void {
    const branches = this.levels[depth];
    const count = this.expand(parent, branches, depth + 1);
    const most = parent.bounds; // All 0, as read from a new slot.
    for (let i = 0; i < count; i++) {
      const { moves, bounds } = branches[i];
      most.cycle = Math.max(most.cycle, bounds.cycle);
      most.transient = Math.max(most.transient, moves + bounds.transient);
      most.firstRepeat = Math.max(most.firstRepeat, moves + bounds.firstRepeat);
    }
  }

  private measure(leaf: Branch): void {
    this.runner.measure(leaf.row, leaf.bounds);
    this.cycleLengths.add(leaf.bounds.cycle);
  }
}
