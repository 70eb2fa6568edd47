import { createStore } from '../../ui/store';

/** The id of the draft's slide that has been opened as a page, to be changed there. */
export const reopened = createStore<string | undefined>(undefined);
