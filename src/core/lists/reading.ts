// Pasted text can often be read in several ways. A reader takes the likeliest at each of its
// stages, and names the others, so that a field can show what it read and offer the rest.
import type { Text } from '../messages/t';

/** One way to take a stage. */
export interface Option {
  /** Tells it from the stage's other options, whatever their order and language. */
  id: string;
  items: string[];
  /** The words on the button that chooses it. */
  offer: string;
  /** Says what was left out or guessed. */
  note?: string;
}

/** The options of a stage that leaves no choice. */
export const only = (items: string[], note?: string): Option[] => [
  { id: '', offer: '', items, note },
];

/** Gives the ways to go on from some lines or items, likeliest first. None leaves them as they are. */
export type Stage = (items: string[]) => Option[];

export interface ListReader {
  stages: Stage[];
  /** A text that the field's parameter reads as exactly these items. */
  write: (items: string[], typed: string) => string;
  /** The items that the parameter reads in a text. */
  itemsOf: (text: string) => string[];
  /** As in “3 names”. */
  count: (count: number) => string;
  /** How to change a reading by hand, to be said under any list. */
  rule?: Text;
  /** Whether the items are said aloud, and so run the way of their script. */
  isSpoken?: boolean;
}

/** By stage, the `id` of the option that was taken in place of the likeliest. */
export type Picks = Record<number, string | undefined>;

export interface ListReading {
  items: string[];
  notes: string[];
  others: { offer: string; picks: Picks; items: string[] }[];
}

export const areSame = (a: string[], b: string[]): boolean => a.join('\n') === b.join('\n');

/** Goes through the stages, and keeps the options that each of them had. */
function follow(
  stages: Stage[],
  typed: string,
  picks: Picks,
): { items: string[]; notes: string[]; options: Option[][] } {
  let items = [typed];
  const notes: string[] = [];
  const options = stages.map((stage, index) => {
    const ways = stage(items);
    const taken = ways.find(({ id }) => id === picks[index]) ?? ways.at(0);
    items = taken?.items ?? items;
    if (taken?.note) notes.push(taken.note);
    return ways;
  });
  return { items, notes, options };
}

/** What a text says, and each different list that one other choice would give. */
export function readList({ stages }: ListReader, typed: string, picks: Picks = {}): ListReading {
  const { items, notes, options } = follow(stages, typed, picks);
  const others: ListReading['others'] = [];
  options.forEach((ways, stage) => {
    for (const { id, offer } of ways) {
      const changed = { ...picks, [stage]: id };
      const other = follow(stages, typed, changed).items;
      const isKnown = [{ items }, ...others].some((known) => areSame(known.items, other));
      if (!isKnown && other.length > 0) others.push({ offer, picks: changed, items: other });
    }
  });
  return { items, notes, others };
}

/** The reading of a text that is in use already, as a link's is. It offers others only if it is not the likeliest. */
export function readApplied(reader: ListReader, text: string): ListReading & { picks: Picks } {
  const items = reader.itemsOf(text);
  const match = readList(reader, text).others.find((other) => areSame(other.items, items));
  const picks = match?.picks ?? {};
  return { items, picks, notes: [], others: match ? readList(reader, text, picks).others : [] };
}
