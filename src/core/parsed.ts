/**
 * A value read from outside, or a sentence that says why it could not be read. A notice says how a
 * doubtful text was read, and `likely` is the text that was more likely meant.
 */
export type Parsed<T> =
  { ok: true; value: T; notice?: string; likely?: string } | { ok: false; error: string };

export const ok = <T>(value: T): Parsed<T> => ({ ok: true, value });

export const fail = (error: string): Parsed<never> => ({ ok: false, error });
