import {
  array,
  integer,
  is,
  maxValue,
  minValue,
  number,
  object,
  optional,
  pipe,
  string,
  unknown,
} from 'valibot';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import { MAX_CARDS } from '../../core/search/limits';
import { verifyRow } from '../../core/search/replay';
import { rowSubject, type SearchRow } from '../../core/search/row';
import { type StorageRecord, storageRecord } from '../../ui/storage';

const record = object({ value: number(), deck: string() });

const rowSchema = object({
  n: pipe(number(), integer(), minValue(1), maxValue(MAX_CARDS.lazy)),
  gap: optional(number()),
  decks: string(),
  cycle: record,
  transient: record,
  firstRepeat: record,
  cycleLengths: array(number()),
});

/** Each gap has a record. Its rows are checked one by one, so that a damaged one loses no other. */
const storeFor = (gap: number): StorageRecord<unknown[]> =>
  storageRecord(
    gap === OEIS_GAP ? 'deckstep.search' : `deckstep.search.gap${gap}`,
    1,
    array(unknown()),
  );

/** A gap's saved rows whose decks, played again, score what the rows claim. */
export const loadRows = (gap: number): SearchRow[] =>
  (storeFor(gap).read() ?? []).filter(
    (row): row is SearchRow =>
      is(rowSchema, row) && row.gap === rowSubject(row.n, gap).gap && verifyRow(row),
  );

/** Adds to the store as it is now, since another tab may have saved rows too. */
export const saveRow = (row: SearchRow, gap: number): boolean =>
  storeFor(gap).write([...loadRows(gap).filter(({ n }) => n !== row.n), row]);
