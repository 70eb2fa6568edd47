import { array, type InferOutput, number, object, optional, string } from 'valibot';
import { inPlainEnglish, t } from '../../core/messages/t';
import { defineStore } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { type Edit, slideSchema } from './draft';
import { inserting, removing } from './edits';

const schema = object({
  /** What was done, in English. The saved format has it, but the page says it anew. */
  done: string(),
  /** The slides that it took out, and where they stood. */
  removed: array(slideSchema),
  index: number(),
  /** The ids of the slides that took their place, and the title that went with them. */
  added: array(string()),
  title: optional(string()),
});

type Saved = InferOutput<typeof schema>;
export type Undo = Omit<Saved, 'done'>;

export const whatWasDone = ({ index, title }: Undo): string =>
  title === undefined
    ? t('Slide {number} was deleted.', { number: index + 1 })
    : t('Your lesson was replaced.');

export const asSaved = (undo: Undo): Saved => ({
  done: inPlainEnglish(() => whatWasDone(undo)),
  ...undo,
});

/** They outlast a look elsewhere and a reload, since they hold the only copy of what was removed. */
export const undos = defineStore<Saved[]>(
  [],
  storageRecord('deckstep.undo', 1, array(schema), 'sessionStorage'),
);

export const undoing =
  ({ removed, index, added, title }: Undo): Edit =>
  (draft) => ({
    ...inserting(removed, index)(removing(added)(draft)),
    title: title ?? draft.title,
  });
