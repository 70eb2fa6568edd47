import { nullable, object, string } from 'valibot';
import { defineStore } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';

/** The draft's slide that is open as a page, to be changed there, with its link as it was then. */
export const reopened = defineStore<{ id: string; link: string } | null>(
  null,
  storageRecord(
    'deckstep.reopened',
    1,
    nullable(object({ id: string(), link: string() })),
    'sessionStorage',
  ),
);
