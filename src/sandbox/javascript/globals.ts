// A new worker costs far more than a small job, so a worker is kept if its program left no mark.

/** A plain function has nothing worth watching, but a class has. */
const isWatched = (value: unknown): value is object =>
  typeof value === 'function' ? Boolean(value.prototype) : typeof value === 'object' && !!value;

/** All that there is to an object, without running a getter. */
function partsOf(object: object): unknown[] {
  const parts: unknown[] = [Object.getPrototypeOf(object), Object.isExtensible(object)];
  for (const key of Reflect.ownKeys(object)) {
    const { value, get, writable } = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    parts.push(key, value ?? get, writable);
  }
  return parts;
}

/**
 * Watches the globals, some modules, and all that they lead to. The returned function deletes the
 * globals that a program has added, and says whether all is as it was: `Math.random = …` is not.
 */
export function watchGlobals(modules: object[]): () => boolean {
  const before = new Map<object, unknown[]>();
  const objects = new Set([globalThis, ...modules]);
  for (const object of objects) {
    const parts = partsOf(object);
    before.set(object, parts);
    for (const part of parts) if (isWatched(part)) objects.add(part);
  }
  const names = new Set(Reflect.ownKeys(globalThis));

  return () => {
    for (const name of Reflect.ownKeys(globalThis))
      if (!names.has(name)) Reflect.deleteProperty(globalThis, name);
    return [...before].every(([object, parts]) => {
      const now = partsOf(object);
      return now.length === parts.length && now.every((part, at) => Object.is(part, parts[at]));
    });
  };
}
