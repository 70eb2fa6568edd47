import { createStore } from '../../ui/store';

/** Whether the dialog is open. Its button is in the footer, and its puzzle is on the screen. */
export const printDialog = createStore(false);
