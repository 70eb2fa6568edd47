import type { Measures } from '../puzzles/colors/rules';
import { MAX_MOVES, MemoryError, SearchError } from './limits';
import type { Position } from './position';

/*
 * A slot is five 32-bit words:
 *
 *   0 to 2   planes 0 to 2 in the low 24 bits, each under one byte of plane 3
 *   3        the open colors and the TAKEN flag in the low half, the cycle in the high half
 *   4        the transient in the low half, the first repeat in the high half
 */
const SLOT_WORDS = 5;
const CACHE_LINE_WORDS = 16;
const HALF = 0xffff;
/** Free for this use because the face-down color, 15, is never open. */
const TAKEN = 1 << 15;

/** Engines limit the size of one typed array, so the slots are split into pages of 80 MB. */
const PAGE_BITS = 22;
const PAGE_SLOTS = 1 << PAGE_BITS;

/** Linear probing slows sharply as a table fills. */
const PLANNED_LOAD = 0.7;
const MAX_LOAD = 0.9;

/** A hash table from positions to their bounds. It never grows, so a slot never moves. */
export class Memo {
  /** How many positions it holds. */
  size = 0;
  /** Never read. It keeps the compiler from dropping the loads of `prefetch`. */
  prefetched = 0;
  private readonly slots: number;
  private readonly pages: Int32Array[] = [];

  static bytesFor(positions: number): number {
    return slotsFor(positions) * SLOT_WORDS * Int32Array.BYTES_PER_ELEMENT;
  }

  constructor(positions: number) {
    this.slots = slotsFor(positions);
    try {
      for (let left = this.slots; left > 0; left -= PAGE_SLOTS) {
        this.pages.push(new Int32Array(Math.min(left, PAGE_SLOTS) * SLOT_WORDS));
      }
    } catch (cause) {
      throw new MemoryError('The search was refused the memory that it needs.', { cause });
    }
  }

  /** The slot where the probe for a position starts. */
  home({ row, open }: Position): number {
    // A large odd factor carries each bit upward. Folding and multiplying again lets every bit
    // reach the high ones, which choose the slot.
    const mixed =
      Math.imul(row.p0, 0x9e3779b1) ^
      Math.imul(row.p1, 0x85ebca6b) ^
      Math.imul(row.p2, 0xc2b2ae35) ^
      Math.imul(row.p3, 0x27d4eb2f) ^
      Math.imul(open, 0x165667b1);
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0;
    return Math.floor((hash / 2 ** 32) * this.slots);
  }

  /**
   * Starts loading a probe's first two cache lines. Nearly every probe misses the cache, and the
   * misses of several calls in a row overlap, where those of `claim` would queue.
   */
  prefetch(home: number): void {
    const page = this.pageOf(home);
    const at = offsetOf(home);
    this.prefetched = (page[at] ^ page[Math.min(at + CACHE_LINE_WORDS, page.length - 1)]) & 1;
  }

  /** Finds a position's slot, probing from its home, and takes a free one if it has none. */
  claim({ row, open }: Position, home: number): number {
    const key0 = row.p0 | (row.p3 << 24);
    const key1 = row.p1 | ((row.p3 >> 8) << 24);
    const key2 = row.p2 | ((row.p3 >> 16) << 24);
    const key3 = open | TAKEN;
    for (let slot = home; ; slot = slot + 1 === this.slots ? 0 : slot + 1) {
      const page = this.pageOf(slot);
      const at = offsetOf(slot);
      const tag = page[at + 3] & HALF;
      if (
        ((page[at] ^ key0) | (page[at + 1] ^ key1) | (page[at + 2] ^ key2) | (tag ^ key3)) ===
        0
      ) {
        return slot;
      }
      if (tag === 0) {
        if (++this.size > this.slots * MAX_LOAD) {
          throw new SearchError('The search met more positions than its table can hold.');
        }
        page[at] = key0;
        page[at + 1] = key1;
        page[at + 2] = key2;
        page[at + 3] = key3;
        return slot;
      }
    }
  }

  /** Copies out a slot's bounds, and says whether it has any yet: no cycle is 0 moves long. */
  read(slot: number, into: Measures): boolean {
    const page = this.pageOf(slot);
    const at = offsetOf(slot);
    into.cycle = page[at + 3] >>> 16;
    into.transient = page[at + 4] & HALF;
    into.firstRepeat = page[at + 4] >>> 16;
    return into.cycle !== 0;
  }

  write(slot: number, { cycle, transient, firstRepeat }: Measures): void {
    // The first repeat is the largest of the three.
    if (firstRepeat > MAX_MOVES) {
      throw new SearchError('A run is too long for the search to record.');
    }
    const page = this.pageOf(slot);
    const at = offsetOf(slot);
    page[at + 3] |= cycle << 16;
    page[at + 4] = transient | (firstRepeat << 16);
  }

  private pageOf(slot: number): Int32Array {
    return this.pages[slot >> PAGE_BITS];
  }
}

function slotsFor(positions: number): number {
  return Math.ceil(positions / PLANNED_LOAD);
}

function offsetOf(slot: number): number {
  return (slot & (PAGE_SLOTS - 1)) * SLOT_WORDS;
}
