import type { OnProgress } from '../core/search/row';

const WIDTH = 24;
const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

interface ProgressBar {
  /** Left out where there is no terminal. */
  show?: OnProgress;
  clear: () => void;
}

/** A bar on standard error, which shows if that is a terminal and the work is slow. */
export function startProgressBar(label: string): ProgressBar {
  const { stderr } = process;
  const start = performance.now();
  let drawn = start;
  function show(fraction: number): void {
    const now = performance.now();
    if (now - drawn < REDRAW_MS) return;
    drawn = now;
    // A line that wraps could not be drawn over.
    const line = describe(label, fraction, (now - start) / 1000);
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || Infinity) - 1));
  }
  function clear(): void {
    if (drawn > start) stderr.write(CLEAR_LINE);
  }
  return { show: stderr.isTTY && process.env.TERM !== 'dumb' ? show : undefined, clear };
}

export function withProgressBar<T>(label: string, work: (onProgress?: OnProgress) => T): T {
  const { show, clear } = startProgressBar(label);
  try {
    return work(show);
  } finally {
    clear();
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
