import type { Measures } from '../rules';
import { Planes } from './planes';

/** What `playToFaceDown` returns for a row that repeats before a face-down card surfaces. */
export const TRAPPED = -1;

export class Runner {
  private readonly mark: Planes;
  private readonly ahead: Planes;

  constructor(size: number) {
    this.mark = new Planes(size);
    this.ahead = new Planes(size);
  }

  playToFaceDown(row: Planes): number {
    const { mark } = this;
    mark.copy(row);
    for (let moves = 1, nextMark = 2; ; moves++) {
      row.move();
      if (row.faceDown() & 1) return moves;
      if (row.equals(mark)) return TRAPPED;
      if (moves === nextMark) {
        mark.copy(row);
        nextMark *= 2;
      }
    }
  }

  measure(row: Planes, into: Measures): void {
    const { mark, ahead } = this;
    mark.copy(row);
    ahead.copy(row);
    let cycle = 1;
    for (let window = 2; ; cycle++) {
      ahead.move();
      if (ahead.equals(mark)) break;
      if (cycle === window) {
        mark.copy(ahead);
        window *= 2;
        cycle = 0;
      }
    }
    mark.copy(row);
    ahead.copy(row);
    for (let i = 0; i < cycle; i++) ahead.move();
    let transient = 0;
    for (; !ahead.equals(mark); transient++) {
      ahead.move();
      mark.move();
    }
    into.cycle = cycle;
    into.transient = transient;
    into.firstRepeat = transient + cycle;
  }
}
