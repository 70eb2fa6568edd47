import type { Slide } from '../lessons/lesson';
import type { DraftSlide, Edit } from './draft';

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
