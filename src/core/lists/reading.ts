// The text in a list's field can often be read in more than one way: “Mary Ann” is one name or two.
// A reader gives the likeliest first, so that the field can show it and offer the others.
import type { Noun } from '../input/names';
import type { Text } from '../messages/t';

/** One way to read a text. */
export interface Reading {
  /** Tells it from the other readings, whatever their order and language. */
  id: string;
  items: string[];
  /** The words on the button that chooses it. */
  offer: string;
}

/** What a list of names or cards holds. */
export interface ListKind {
  noun: Noun;
  /** Whether a text is one whole item, whatever its digits and commas, as the card “1,5” is. */
  isValue: (text: string) => boolean;
}

export interface ListReader {
  /** At least one, with the likeliest first. */
  readings: (typed: string) => Reading[];
  /** A text that the field's parameter reads as exactly these items. */
  write: (items: string[], typed: string) => string;
  /** The items that the parameter reads in a text. */
  itemsOf: (text: string) => string[];
  /** As in “3 names”. */
  count: (count: number) => string;
  /** Given if a pasted table opens the picker. */
  kind?: ListKind;
  /** How to change a reading by hand, to be said under any list. */
  rule?: Text;
  /** Whether the items are said aloud, and so run the way of their script. */
  isSpoken?: boolean;
}

export interface ReadList {
  items: string[];
  /** The readings that give other items. */
  others: Reading[];
  /** The id of a reading that should last while the text is corrected. */
  choice?: string;
}

/** The id of the reading with one item to a line. */
export const BY_LINE = 'line';

export const areSame = (a: string[], b: string[]): boolean => a.join('\n') === b.join('\n');

/** Reads a text in the way that was chosen, or else in the likeliest. */
export function readList(reader: ListReader, typed: string, choice?: string): ReadList {
  const all = reader.readings(typed);
  const { id, items } = all.find((reading) => reading.id === choice) ?? all[0];
  const others = all.filter(
    (reading, index) =>
      ![{ items }, { items: [] }, ...all.slice(0, index)].some((known) =>
        areSame(known.items, reading.items),
      ),
  );
  // When all lines but “Mary Ann” are deleted, she is still one name.
  const lasts = !areSame(items, all[0].items) || (id === BY_LINE && items.length > 1);
  return { items, others, choice: lasts ? id : undefined };
}

/** Reads a text that is in use already, as a link's is. It offers others only if it is not the likeliest. */
export function readApplied(reader: ListReader, text: string): ReadList {
  const items = reader.itemsOf(text);
  const match = reader.readings(text).find((reading) => areSame(reading.items, items));
  const read = match && readList(reader, text, match.id);
  return read?.choice ? read : { items, others: [] };
}
