import { nullable, object, string } from 'valibot';
import { defineStore } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';

/** The slide whose Change button was pressed, with the link that it had at that moment. */
export const reopened = defineStore<{ id: string; link: string } | null>(
  null,
  storageRecord(
    'deckstep.reopened',
    1,
    nullable(object({ id: string(), link: string() })),
    'sessionStorage',
  ),
);
