import { array, type InferOutput, number, object, optional, string } from 'valibot';
import { t } from '../../core/messages/t';
import { defineStore } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { type Edit, slideSchema } from './draft';
import { inserting, removing } from './edits';

const schema = object({
  /** The slides that it took out, and where they stood. */
  removed: array(slideSchema),
  index: number(),
  /** The ids of the slides that took their place, and the title that went with them. */
  added: array(string()),
  title: optional(string()),
});

export type Undo = InferOutput<typeof schema>;

export const whatWasDone = ({ index, title }: Undo): string =>
  title === undefined
    ? t('Slide {number} was deleted.', { number: index + 1 })
    : t('Your lesson was replaced.');

/** They outlast a look elsewhere and a reload, since they hold the only copy of what was removed. */
export const undos = defineStore<Undo[]>(
  [],
  storageRecord('deckstep.undo', 1, array(schema), 'sessionStorage'),
);

export const undoing =
  ({ removed, index, added, title }: Undo): Edit =>
  (draft) => ({
    ...inserting(removed, index)(removing(added)(draft)),
    title: title ?? draft.title,
  });
