import {
  array,
  integer,
  is,
  maxValue,
  minValue,
  number,
  object,
  pipe,
  string,
  unknown,
} from 'valibot';
import { MAX_CARDS } from '../../core/search/limits';
import { verifyRow } from '../../core/search/replay';
import type { SearchRow } from '../../core/search/row';
import { storageRecord } from '../../ui/storage';

const record = object({ value: number(), deck: string() });

const rowSchema = object({
  n: pipe(number(), integer(), minValue(1), maxValue(MAX_CARDS.lazy)),
  decks: string(),
  cycle: record,
  transient: record,
  firstRepeat: record,
  cycleLengths: array(number()),
});

// Rows are checked one by one, so that a damaged row does not lose the others.
const store = storageRecord('deckstep.search', 1, array(unknown()));

/** The saved rows whose decks, played again, score what the rows claim. */
export const loadRows = (): SearchRow[] =>
  (store.read() ?? []).filter((row): row is SearchRow => is(rowSchema, row) && verifyRow(row));

/** Adds to the store as it is now, since another tab may have saved rows too. */
export const saveRow = (row: SearchRow): boolean =>
  store.write([...loadRows().filter(({ n }) => n !== row.n), row]);
