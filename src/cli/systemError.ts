import { getSystemErrorMap } from 'node:util';

/** The code of an error from the operating system, such as EADDRINUSE. */
export function systemCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** Why the operating system refused, in its own words, such as “permission denied”. */
export function systemReason(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : NaN;
  return getSystemErrorMap().get(errno)?.[1] ?? String(error);
}
