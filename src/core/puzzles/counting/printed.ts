import { t } from '../../messages/t';
import { fail, ok } from '../../parsed';
import { formatNumbers, parseNumbers } from '../../setups/numberList';
import type { Param } from '../../setups/param';

/** What a learner's program printed: the seats that say `first` and each number after it. */
export interface PrintedSeats {
  first: number;
  /** NaN where no seat was read. */
  seats: readonly number[];
}

const MOST_SEATS = 400;

/** The printed seats near one number, since a link has room for only `MOST_SEATS`. */
export function seatsNear({ first, seats }: PrintedSeats, number: number): PrintedSeats {
  const from = Math.max(0, number - first - MOST_SEATS / 2);
  return { first: first + from, seats: seats.slice(from, from + MOST_SEATS) };
}

export const printed: Param<PrintedSeats> = {
  fallback: { first: 1, seats: [] },
  displayOnly: true,
  temporary: true,
  parse(text) {
    const [first, ...seats] = parseNumbers(text);
    return Number.isNaN(first) || seats.length > MOST_SEATS
      ? fail(
          t(
            'Give the first number, then up to {most, plural, one {# seat} other {# seats}}, as in {example}.',
            { most: MOST_SEATS, example: '1,1,2,3' },
          ),
        )
      : ok({ first, seats });
  },
  format: ({ first, seats }) => formatNumbers([first, ...seats]),
};
