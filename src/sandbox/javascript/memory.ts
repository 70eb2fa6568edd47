// A worker is told nothing of its memory, so a program's is estimated from what its variables hold.

/** Rough sizes in bytes, a little above those of a real engine. */
const [OBJECT, ITEM, ENTRY, CHARACTER] = [48, 8, 40, 2];

/** While `[...a, ...b]` is built, it takes several times the size that it ends with. */
export const SPREAD_ITEM = 4 * ITEM;

/** A class with private fields is given a method of this name, which lists their values. */
export const PRIVATE_VALUES = '__privateValues';

/** The size of all that can be reached from some values. Counting stops once it passes `most`. */
export function bytesHeldBy(values: unknown[], most: number): number {
  const seen = new Set<object>();
  let bytes = 0;

  function add(value: unknown): void {
    if (typeof value === 'string') bytes += CHARACTER * value.length;
    else if (typeof value === 'object' && value !== null && !seen.has(value)) {
      seen.add(value);
      bytes += OBJECT;
    }
  }

  values.forEach(add);
  // This loop also visits the objects that are added while it runs.
  for (const object of seen) {
    if (ArrayBuffer.isView(object)) add(object.buffer);
    else if (object instanceof ArrayBuffer) bytes += object.byteLength;
    else if (Array.isArray(object)) {
      // A far index, as in `seen[1e9] = true`, makes an array long but not large.
      const isSparse = object.length > 1e6 && !(object.length >> 1 in object);
      const items: unknown[] = isSparse ? Object.values(object) : object;
      bytes += ITEM * items.length;
      for (let index = 0; index < items.length && bytes <= most; index++)
        if (typeof items[index] !== 'number') add(items[index]);
    } else if (object instanceof Map || object instanceof Set) {
      bytes += ENTRY * object.size;
      for (const [key, value] of object.entries()) [key, key === value ? 0 : value].forEach(add);
    } else {
      Reflect.get(object, PRIVATE_VALUES)?.call(object).forEach(add);
      for (const key of Object.keys(object)) {
        bytes += ITEM + key.length;
        // A getter would be the program's code.
        add(Object.getOwnPropertyDescriptor(object, key)?.value);
      }
    }
    if (bytes > most) break;
  }
  return bytes;
}

/** For a call that makes a long array or text at once, the bytes of each item. */
export function bytesPerItem(callee: string): number | undefined {
  const [, bits] = /^[A-Z][A-Za-z]+?(8|16|32|64)(?:Clamped)?Array$/.exec(callee) ?? [];
  if (bits) return Number(bits) / 8;
  if (/^Array(\.from)?$/.test(callee)) return ITEM;
  if (/\.(repeat|padStart|padEnd)$/.test(callee)) return CHARACTER;
  return /^(ArrayBuffer|Buffer\.alloc\w*)$/.test(callee) ? 1 : undefined;
}
