export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** The remainder that is never negative, unlike `%`. */
export const mod = (value: number, divisor: number): number =>
  ((value % divisor) + divisor) % divisor;

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** Up to `most` whole numbers spread evenly from `first` to `last`, both included. */
export function sample(first: number, last: number, most: number): number[] {
  if (last - first < most) return range(first, last);
  return range(0, most - 1).map(
    (index) => first + Math.round((index * (last - first)) / (most - 1)),
  );
}

/** Every way to choose `count` of the items, keeping their order. */
export const choices = <Item>(items: Item[], count: number): Item[][] =>
  count === 0
    ? [[]]
    : items.flatMap((item, at) =>
        choices(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
      );

/** How many items two lists share at their start, and then how many at their end. */
export function sharedEnds<Item>(one: ArrayLike<Item>, other: ArrayLike<Item>): [number, number] {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}
