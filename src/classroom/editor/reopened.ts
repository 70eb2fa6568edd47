import { nullable, object, string } from 'valibot';
import { keep } from '../../ui/memory';
import { stored } from '../../ui/storage';

/** The draft's slide that is open as a page, to be changed there, with its link as it was then. */
export const reopened = keep<{ id: string; link: string } | null>(
  null,
  stored(
    'deckstep.reopened',
    1,
    nullable(object({ id: string(), link: string() })),
    'sessionStorage',
  ),
);
