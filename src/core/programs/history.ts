// How one value changes over a run. Only the changes are kept, and of a list only what is new.
import { bisector } from 'd3-array';

/** A text, or a list of texts. Null means that the variable does not exist. */
export type Value = string | readonly string[] | null;

/** A new item, or a stretch of the list as it was. */
export type ListPart = string | [start: number, count: number];

export interface ValueChange {
  step: number;
  value: string | ListPart[] | null;
}

/** A list is written out whole this often, so that reading it never goes far back. */
const WHOLE_EVERY = 64;

export const isList = (value: Value): value is readonly string[] => Array.isArray(value);

export const isSame = (one: Value, other: Value): boolean =>
  isList(one) && isList(other)
    ? one.length === other.length && one.every((item, index) => item === other[index])
    : one === other;

function partsOf(before: readonly string[], after: readonly string[]): ListPart[] {
  const parts: ListPart[] = [];
  for (let index = 0; index < after.length;) {
    // A stretch has usually stayed put, moved with the list's end, or moved to where it first shows.
    const starts = [index, index + before.length - after.length, before.indexOf(after[index])];
    const counts = starts.map((start) => {
      let count = 0;
      while (index + count < after.length && before[start + count] === after[index + count])
        count++;
      return count;
    });
    const longest = Math.max(...counts);
    parts.push(longest > 1 ? [starts[counts.indexOf(longest)], longest] : after[index]);
    index += Math.max(1, longest);
  }
  return parts;
}

/** Adds a change to a history whose value was `before`. */
export function addChange(changes: ValueChange[], step: number, before: Value, after: Value): void {
  if (!isList(after)) changes.push({ step, value: after });
  else if (!isList(before) || changes.length % WHOLE_EVERY === 0)
    changes.push({ step, value: [...after] });
  else changes.push({ step, value: partsOf(before, after) });
}

function apply(before: Value, { value }: ValueChange): Value {
  if (!Array.isArray(value)) return value;
  const after: string[] = [];
  for (const part of value) {
    if (typeof part === 'string') after.push(part);
    else if (isList(before)) after.push(...before.slice(part[0], part[0] + part[1]));
  }
  return after;
}

const byStep = bisector(({ step }: { step: number }) => step);

/** The index of the last event up to a step, or -1. */
export const indexAt = (events: readonly { step: number }[], step: number): number =>
  byStep.right(events, step) - 1;

export function valueAt(changes: readonly ValueChange[], step: number): Value {
  const last = indexAt(changes, step);
  return changes.slice(last - (last % WHOLE_EVERY), last + 1).reduce<Value>(apply, null);
}

/** Every value in turn, with the step that made it. */
export function replay(changes: readonly ValueChange[]): { step: number; value: Value }[] {
  let value: Value = null;
  return changes.map((change) => ({ step: change.step, value: (value = apply(value, change)) }));
}
