import { type GenericSchema, literal, object, safeParse } from 'valibot';

/** One versioned record in the browser's storage. A damaged, full or blocked store never throws. */
export interface StorageRecord<T> {
  read: () => T | undefined;
  /** Says whether the value was saved. */
  write: (value: T) => boolean;
}

export function storageRecord<T>(
  key: string,
  version: number,
  schema: GenericSchema<unknown, T>,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): StorageRecord<T> {
  function readRecord(): { version?: unknown } | undefined {
    try {
      return JSON.parse(globalThis[area].getItem(key) ?? '') ?? undefined;
    } catch {
      return undefined;
    }
  }

  return {
    read() {
      const record = safeParse(object({ version: literal(version), data: schema }), readRecord());
      return record.success ? record.output.data : undefined;
    },
    write(data) {
      // A tab that still runs an older Deckstep must not overwrite what a newer one saved.
      if (Number(readRecord()?.version) > version) return false;
      try {
        globalThis[area].setItem(key, JSON.stringify({ version, data }));
        return true;
      } catch {
        return false;
      }
    },
  };
}
