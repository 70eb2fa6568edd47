import { array, type InferOutput, number, object, optional, string } from 'valibot';
import { keep } from '../../ui/memory';
import { stored } from '../../ui/storage';
import { type Edit, slideSchema } from './draft';
import { inserting, removing } from './edits';

const schema = object({
  /** What was done, in a sentence. */
  done: string(),
  /** The slides that it took out, and where they stood. */
  removed: array(slideSchema),
  index: number(),
  /** The ids of the slides that took their place, and the title that went with them. */
  added: array(string()),
  title: optional(string()),
});

export type Undo = InferOutput<typeof schema>;

/** They outlast a look elsewhere and a reload, since they hold the only copy of what was removed. */
export const undos = keep<Undo[]>([], stored('deckstep.undo', 1, array(schema), 'sessionStorage'));

export const undoing =
  ({ removed, index, added, title }: Undo): Edit =>
  (draft) => ({
    ...inserting(removed, index)(removing(added)(draft)),
    title: title ?? draft.title,
  });
