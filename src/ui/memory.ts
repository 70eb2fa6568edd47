// All that lasts while the page is open, but is no part of its link.
import { createContext, useContext } from 'react';
import type { StorageRecord } from './storage';
import { createStore, type Store, useStore } from './store';

/** Makes one part of the memory. Each part is declared beside the code that uses it. */
export type StoreFactory<T> = (memory: Memory) => T;

export interface Memory {
  /** The part that this function makes, which is made on its first use. */
  get: <T>(kept: StoreFactory<T>) => T;
  /** Whether the browser's storage may be used. */
  maySave: () => boolean;
}

export function createMemory(maySave = (): boolean => true): Memory {
  const parts = new Map<StoreFactory<unknown>, unknown>();
  const memory: Memory = {
    maySave,
    get<T>(kept: StoreFactory<T>): T {
      if (!parts.has(kept)) parts.set(kept, kept(memory));
      return parts.get(kept) as T;
    },
  };
  return memory;
}

export const MemoryContext = createContext(createMemory());

export const useMemory = <T>(kept: StoreFactory<T>): T => useContext(MemoryContext).get(kept);

/** Declares a value. With a record in the browser's storage, it also outlasts a reload. */
export const defineStore =
  <T>(initial: T, record?: StorageRecord<T>): StoreFactory<Store<T>> =>
  ({ maySave }) => {
    const store = createStore((maySave() ? record?.read() : undefined) ?? initial);
    store.subscribe(() => maySave() && record?.write(store.get()));
    return store;
  };

export function useStoredState<T>(kept: StoreFactory<Store<T>>): [T, (value: T) => void] {
  const store = useMemory(kept);
  return [useStore(store), store.set];
}

/** Values by name, oldest first. */
export type Entries<T> = [string, T][];

/** One of the named values. Past `most` of them, the one that was set longest ago is dropped. */
export function useStoredEntry<T>(
  kept: StoreFactory<Store<Entries<T>>>,
  name: string,
  most = Infinity,
): [T | undefined, (value: T) => void] {
  const store = useMemory(kept);
  function set(value: T): void {
    const others = store.get().filter(([other]) => other !== name);
    store.set([...others.slice(1 - most), [name, value]]);
  }
  return [useStore(store).find(([other]) => other === name)?.[1], set];
}

const texts = defineStore<Entries<string>>([]);

/** Text that a look at another tab or page does not lose. */
export function useStoredText(name: string, initial = ''): [string, (text: string) => void] {
  const [text = initial, setText] = useStoredEntry(texts, name);
  return [text, setText];
}
