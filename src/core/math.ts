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
