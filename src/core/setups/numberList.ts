// Whole numbers in a link, as in `5,x,-1`. An `x` is NaN: something that was no whole number.

export const parseNumbers = (text: string): number[] =>
  text.split(',').map((item) => (/^-?\d{1,15}$/.test(item) ? Number(item) : NaN));

export const formatNumbers = (numbers: readonly number[]): string =>
  numbers.map((number) => (Number.isSafeInteger(number) ? number : 'x')).join();
