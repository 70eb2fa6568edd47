import type { Measures } from '../puzzles/colors/rules';
import { Planes } from './planes';

/** What `playToFaceDown` returns for a row that repeats before a face-down card surfaces. */
export const TRAPPED = -1;

/** Any wait gives the same answers. Shorter ones restart too often, and longer ones overshoot. */
const FIRST_WAIT = 8;

/**
 * Follows rows until they repeat, by Brent's method: mark the row, wait for it to come back, and if
 * it does not, mark it again and wait twice as long. The first return is after exactly one cycle.
 */
export class Runner {
  private readonly mark: Planes;
  private readonly behind: Planes;
  private readonly ahead: Planes;

  constructor(
    size: number,
    private readonly gap: number,
  ) {
    this.mark = new Planes(size);
    this.behind = new Planes(size);
    this.ahead = new Planes(size);
  }

  /** Plays a row in place until a face-down card is on top, and returns the number of moves. */
  playToFaceDown(row: Planes): number {
    for (let moves = 0, wait = FIRST_WAIT; ; wait *= 2) {
      this.mark.copy(row);
      moves += row.play(wait, this.gap);
      if (row.faceDown() & 1) return moves;
      if (row.equals(this.mark)) return TRAPPED;
    }
  }

  /** Measures a row whose face-down cards, if it has any, never surface. */
  measure(row: Planes, into: Measures): void {
    const { mark, behind, ahead, gap } = this;
    let cycle = 0;
    ahead.copy(row);
    for (let wait = FIRST_WAIT; ; wait *= 2) {
      mark.copy(ahead);
      cycle = ahead.play(wait, gap);
      if (ahead.equals(mark)) break;
    }

    // Two rows one cycle apart first agree where the cycle begins.
    let transient = 0;
    behind.copy(row);
    ahead.copy(row);
    for (ahead.play(cycle, gap); !ahead.equals(behind); transient++) {
      ahead.play(1, gap);
      behind.play(1, gap);
    }
    into.cycle = cycle;
    into.transient = transient;
    into.firstRepeat = transient + cycle;
  }
}
