import { array, type InferOutput, number, object, optional, string } from 'valibot';
import { defineStore } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { patchSchema } from './patch';
import { readSavedDraft, slideSchema } from './savedDraft';

/** The last patch of each list is the one that its button applies next. */
const schema = object({ undo: array(patchSchema), redo: array(patchSchema) });

export type EditHistory = InferOutput<typeof schema>;

const record = storageRecord('deckstep.undo', 2, schema, 'sessionStorage');

/** Version 1 listed deletions: the slides, their place, and the ids of any that replaced them. */
const version1 = storageRecord(
  'deckstep.undo',
  1,
  array(
    object({
      removed: array(slideSchema),
      index: number(),
      added: array(string()),
      title: optional(string()),
    }),
  ),
  'sessionStorage',
);

function readVersion1(): EditHistory {
  const deletions = version1.read() ?? [];
  const known = [...readSavedDraft().slides, ...deletions.flatMap(({ removed }) => removed)];
  const undo = deletions.map(({ removed, index, added, title }) => ({
    from: known.filter(({ id }) => added.includes(id)),
    to: removed.map((slide, offset) => ({ slide, index: index + offset })),
    title,
  }));
  return { undo, redo: [] };
}

/** This tab's edits. They outlast a reload, since they hold the only copy of a deleted slide. */
export const editHistory = defineStore<EditHistory>(
  { undo: [], redo: [] },
  { read: () => record.read() ?? readVersion1(), write: record.write },
);
