// What an edit brought into a list's field, and whether that needs the picker.
import { sharedEnds } from '../math';
import { linesOf } from './classList';

/** An e-mail address, with any brackets round it. */
export const ADDRESS =
  /[<([]?(?:mailto:)?[\p{L}\p{M}\d._%+'-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+[>)\]]?/gu;

/** A field's new text in three parts. */
export interface Edit {
  before: string;
  added: string;
  after: string;
}

/** Where the selection started and ended. */
export type Selection = [number, number];

/** The edit, if the new text is the old one with its selection replaced. A Backspace or a drop is not. */
export function editAt(old: string, text: string, [start, end]: Selection): Edit | undefined {
  const [before, after] = [old.slice(0, start), old.slice(end)];
  const added = text.slice(start, text.length - after.length);
  return before + added + after === text ? { before, added, after } : undefined;
}

/** The new text without the start and the end that it shares with the old. */
export function difference(old: string, text: string): string {
  const [start, end] = sharedEnds(old, text);
  return text.slice(start, text.length - end);
}

export const needsPicker = (added: string): boolean =>
  linesOf(added).length > 1 || (added.includes('@') && added.search(ADDRESS) >= 0);
