import type { Parsed } from '../core/parsed';

/** A failure that the user can mend by changing the command or its input. */
export class BadInput extends Error {}

/** Returns a parsed value, or refuses it in the name of the argument that it came from. */
export function accept<T>(name: string, parsed: Parsed<T>): T {
  if (!parsed.ok) throw new BadInput(`${name}: ${parsed.error}`);
  return parsed.value;
}
