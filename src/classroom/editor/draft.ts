import { array, object, string } from 'valibot';
import { CAPTION_LIMIT } from '../../core/links/lessonPage';
import { stored } from '../../ui/storage';
import { createStore } from '../../ui/store';
import { type Lesson, lessonLink, type Slide } from '../lessons/lesson';

/** The id lets an edit find its slide, whatever another tab has done to the order. */
export type DraftSlide = Slide & { id: string };

export interface Draft extends Lesson {
  slides: DraftSlide[];
}

export type Edit = (draft: Draft) => Draft;

const record = stored(
  'deckstep.lesson',
  1,
  object({
    title: string(),
    slides: array(object({ id: string(), caption: string(), link: string() })),
  }),
);

/** The edits that the browser would not save. Each new edit tries them again. */
let unsaved: Edit[] = [];

/** Always from the record as it is now, since another tab may have changed it. */
export const readDraft = (): Draft =>
  unsaved.reduce((draft, edit) => edit(draft), record.read() ?? { title: '', slides: [] });

export const drafts = createStore({ draft: readDraft(), saved: true });

const publish = (): void => drafts.set({ draft: readDraft(), saved: unsaved.length === 0 });

globalThis.addEventListener?.('storage', publish);

export function editDraft(edit: Edit): void {
  unsaved.push(edit);
  if (record.write(readDraft())) unsaved = [];
  publish();
}

/** Makes an edit that can take the lesson past a limit, or returns why not. */
export function tryEdit(edit: Edit): string | undefined {
  // A caption that is too long is flagged at its own field, and is no reason to refuse this edit.
  const slides = edit(readDraft()).slides.map(({ link, caption }) => ({
    link,
    caption: caption.slice(0, CAPTION_LIMIT),
  }));
  const link = lessonLink({ title: '', slides });
  if (link.ok) editDraft(edit);
  return link.ok ? undefined : link.error;
}

// Not crypto.randomUUID, which a page on a classroom's plain http lacks.
export const withIds = (slides: Slide[]): DraftSlide[] =>
  slides.map((slide) => ({ ...slide, id: Math.random().toString(36).slice(2) }));

export const inserting =
  (added: DraftSlide[], index = Infinity): Edit =>
  (draft) => ({ ...draft, slides: draft.slides.toSpliced(index, 0, ...added) });

export const changing =
  (id: string, change: Partial<Slide>): Edit =>
  (draft) => ({
    ...draft,
    slides: draft.slides.map((slide) => (slide.id === id ? { ...slide, ...change } : slide)),
  });

export const removing =
  (ids: string[]): Edit =>
  (draft) => ({ ...draft, slides: draft.slides.filter(({ id }) => !ids.includes(id)) });

/** Slides that are not among the ids, which another tab has just added, stay at the end. */
export const ordering =
  (ids: string[]): Edit =>
  (draft) => {
    const rank = ({ id }: DraftSlide): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
    return { ...draft, slides: draft.slides.toSorted((a, b) => rank(a) - rank(b)) };
  };

/** What was just done, and the edit that takes it back. */
export interface Undo {
  done: string;
  edit: Edit;
}
