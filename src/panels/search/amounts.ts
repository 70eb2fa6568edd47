import { plural } from '../../core/words';

/** A time as roughly as an estimate deserves. */
export function roughTime(seconds: number): string {
  if (seconds < 100)
    return plural(
      Math.max(1, seconds < 20 ? Math.round(seconds) : Math.round(seconds / 5) * 5),
      'second',
    );
  return plural(Math.round(seconds / 60), 'minute');
}

export function roughMemory(bytes: number): string {
  const megabytes = Math.max(1, Math.round(Number((bytes / 1e6).toPrecision(2))));
  return megabytes < 1000 ? `${megabytes}\u00a0MB` : `${megabytes / 1000}\u00a0GB`;
}
