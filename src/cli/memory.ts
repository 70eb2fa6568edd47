import { freemem, totalmem } from 'node:os';
import { estimateBytes } from '../core/search/estimate';
import { grouped } from '../core/words';

/**
 * Refuses a lazy search that cannot fit. Allocating would not tell: the system promises memory freely,
 * and kills the process minutes later when it is used.
 */
export function checkMemory(first: number, last: number, gap: number): void {
  // The table of the row before may not have been collected yet.
  const leftOver = first < last ? estimateBytes(last - 1, gap) : 0;
  const needed = estimateBytes(last, gap) + leftOver;
  const available = availableBytes();
  if (needed <= available) return;

  const fitsAlone = needed - leftOver <= available;
  throw new Error(
    `Searching ${last} cards needs about ${megabytes(needed)} of memory, and ${megabytes(available)} is available. ` +
      (fitsAlone ? `It would fit by itself, with --from ${last}.` : 'Try fewer cards.'),
  );
}

function availableBytes(): number {
  // Only Linux counts as free the caches that it would give up.
  const machine = process.platform === 'linux' ? freemem() : totalmem();
  const container = process.constrainedMemory() || Infinity;
  return Math.min(machine, container);
}

function megabytes(bytes: number): string {
  return `${grouped(Math.round(bytes / 1e6))} MB`;
}
