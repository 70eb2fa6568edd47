import type { OnProgress } from '../core/search/row';

const WIDTH = 24;
const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** Shows a bar on standard error while `work` runs, if that is a terminal and the work is slow. */
export function withProgressBar<T>(label: string, work: (onProgress?: OnProgress) => T): T {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work();

  const start = performance.now();
  let drawn = start;
  try {
    return work((fraction) => {
      const now = performance.now();
      if (now - drawn < REDRAW_MS) return;
      drawn = now;
      // A line that wraps could not be drawn over.
      const line = describe(label, fraction, (now - start) / 1000);
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || Infinity) - 1));
    });
  } finally {
    if (drawn > start) stderr.write(CLEAR_LINE);
  }
}

function describe(label: string, fraction: number, seconds: number): string {
  const bar = '█'.repeat(Math.floor(fraction * WIDTH)).padEnd(WIDTH, '░');
  const left = (seconds * (1 - fraction)) / fraction;
  return `${label} ${bar} ${Math.floor(fraction * 100)}%, about ${duration(left)} left`;
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}
