// State that outlives components but is not in the link, such as the rounds played so far.
import { createContext, useContext } from 'react';
import type { StorageRecord } from './storage';
import { createStore, type Store, useStore } from './store';

/** Creates one store. The function is also that store's key in the `Memory`. */
export type StoreFactory<T> = (memory: Memory) => T;

export interface Memory {
  /** Returns the factory's store, and creates it on first use. */
  get: <T>(factory: StoreFactory<T>) => T;
  /** Whether the browser's storage may be used. */
  maySave: () => boolean;
}

export function createMemory(maySave = (): boolean => true): Memory {
  const stores = new Map<StoreFactory<unknown>, unknown>();
  const memory: Memory = {
    maySave,
    get<T>(factory: StoreFactory<T>): T {
      if (!stores.has(factory)) stores.set(factory, factory(memory));
      return stores.get(factory) as T;
    },
  };
  return memory;
}

export const MemoryContext = createContext(createMemory());

export const useMemory = <T>(factory: StoreFactory<T>): T => useContext(MemoryContext).get(factory);

/** Declares a store. With a `record`, its value is saved and survives a reload. */
export const defineStore =
  <T>(initial: T, record?: StorageRecord<T>): StoreFactory<Store<T>> =>
  ({ maySave }) => {
    const store = createStore((maySave() ? record?.read() : undefined) ?? initial);
    store.subscribe(() => maySave() && record?.write(store.get()));
    return store;
  };

export function useStoredState<T>(factory: StoreFactory<Store<T>>): [T, (value: T) => void] {
  const store = useMemory(factory);
  return [useStore(store), store.set];
}

/** Values by name, oldest first. */
export type Entries<T> = [string, T][];

/** One entry of a store, by name. Past `most` entries, the oldest is dropped. */
export function useStoredEntry<T>(
  factory: StoreFactory<Store<Entries<T>>>,
  name: string,
  most = Infinity,
): [T | undefined, (value: T) => void] {
  const store = useMemory(factory);
  function set(value: T): void {
    const others = store.get().filter(([other]) => other !== name);
    store.set([...others.slice(1 - most), [name, value]]);
  }
  return [useStore(store).find(([other]) => other === name)?.[1], set];
}

const texts = defineStore<Entries<string>>([]);

/** A field's text, which survives a visit to another tab or page. */
export function useStoredText(name: string, initial = ''): [string, (text: string) => void] {
  const [text = initial, setText] = useStoredEntry(texts, name);
  return [text, setText];
}
