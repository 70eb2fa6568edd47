// Describes a program's variables as texts and lists of texts, without running any of its code.
import { EventEmitter } from 'node:events';
import { inspect } from 'node-inspect-extracted';
import type { Value } from '../../core/programs/history';
import { RECORDED } from '../../core/programs/trace';
import type { VariableReport } from '../recorder';

/** A variable, and a way to read it. That throws before the variable has been declared. */
export type Getter = [scope: string, name: string, read: () => unknown];

type View = [path: string, value: Value];

/** How deep objects are opened, and how many fields or items of one are shown. */
const [DEPTH, SHOWN] = [2, 8];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const isArray = (value: unknown): value is ArrayLike<unknown> & object =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** An object's own data. A getter would be the program's code. */
const fieldsOf = (value: object): [string, unknown][] =>
  Object.keys(value).map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value]);

/** Objects are of one kind if they have the same first field. */
const kindOf = (value: unknown): string | undefined =>
  isObject(value) && !isArray(value) ? Object.keys(value)[0] : undefined;

function show(value: unknown): string {
  // To read any of a text that was joined from pieces makes the engine copy all of it.
  if (typeof value === 'string' && value.length > 1e7) return '"…"';
  const text =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, RECORDED.characters))
      : isObject(value)
        ? inspect(value, {
            depth: 1,
            maxArrayLength: SHOWN,
            maxStringLength: RECORDED.characters,
            breakLength: Infinity,
            compact: true,
            customInspect: false,
          })
        : String(value);
  return text.length > RECORDED.characters ? `${text.slice(0, RECORDED.characters)}…` : text;
}

/** An object in a list stands for its first plain value, as a card does for its number. */
const plainField = (value: object): string | undefined =>
  fieldsOf(value).find(([, field]) => /number|string/.test(typeof field))?.[0];

function showItem(item: unknown): string {
  const key = isObject(item) && plainField(item);
  return show(key ? Reflect.get(item, key) : item);
}

/** The values along a linked list, which may be a circle. */
function chain(start: object, link: string): string[] {
  const key = plainField(start) ?? '';
  const nodes = new Set<object>();
  let node: unknown = start;
  while (isObject(node) && !nodes.has(node) && nodes.size < RECORDED.items) {
    nodes.add(node);
    node = Reflect.get(node, link);
  }
  return [...nodes].map((one) => show(Reflect.get(one, key)));
}

export function createViewer(): (getters: Getter[]) => VariableReport[] {
  /** For each kind of object, the fields that have led to another of its kind, as `next` does. */
  const linksOf = new Map<string, Set<string>>();

  function views(path: string, value: unknown, depth: number): View[] {
    if (typeof value === 'function' || value instanceof EventEmitter) return [];
    if (!isObject(value) || value instanceof Map || value instanceof Set)
      return [[path, show(value)]];
    if (isArray(value)) {
      const items = value.length <= RECORDED.items && Array.from(value);
      return [[path, items && !items.some(isArray) ? items.map(showItem) : show(value)]];
    }

    const fields = fieldsOf(value);
    // An object with functions for fields is a module. One with numbers for keys is a list.
    if (fields.some(([, field]) => typeof field === 'function')) return [];
    if (
      fields.length > 0 &&
      fields.every(([key, field]) => /^\d+$/.test(key) && !isObject(field))
    ) {
      const items = fields.slice(0, RECORDED.items).map(([, field]) => show(field));
      return [[`Object.values(${path})`, items]];
    }
    const kind = kindOf(value);
    if (kind === undefined || depth === 0 || fields.length > SHOWN) return [[path, show(value)]];

    const links = linksOf.get(kind) ?? new Set();
    linksOf.set(kind, links);
    for (const [key, field] of fields) if (kindOf(field) === kind) links.add(key);
    if (links.size === 0)
      return fields.flatMap(([key, field]) =>
        views(`${path}.${key.slice(0, RECORDED.characters)}`, field, depth - 1),
      );
    return Array.from(links, (link, index) => [
      index > 0 ? `${path} (.${link})` : path,
      chain(value, link),
    ]);
  }

  return (getters) => {
    // Several calls may see the same variable, which is read only once.
    const unique = new Map(getters.map((getter) => [`${getter[0]} ${getter[1]}`, getter]));
    return [...unique.values()].flatMap(([scope, name, read]) => {
      try {
        return views(name, read(), DEPTH).map(([path, value]): VariableReport => [
          scope,
          path,
          value,
        ]);
      } catch {
        return [];
      }
    });
  };
}
