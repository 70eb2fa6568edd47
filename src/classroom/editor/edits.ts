import type { Lesson, Slide } from '../lessons/lesson';

/** The id lets an edit find its slide, whatever another tab has done to the order. */
export type DraftSlide = Slide & { id: string };

/** The teacher's own lesson, as the editor holds it. */
export interface Draft extends Lesson {
  slides: DraftSlide[];
}

export type Edit = (draft: Draft) => Draft;

export const findSlide = (slides: DraftSlide[], id: string): DraftSlide | undefined =>
  slides.find((slide) => slide.id === id);

export const unusedId = (slides: DraftSlide[], id: string): string =>
  findSlide(slides, id) ? unusedId(slides, `${id}+`) : id;

// Not crypto.randomUUID, which a page on a classroom's plain http lacks.
export const withIds = (slides: Slide[]): DraftSlide[] =>
  slides.map((slide) => ({ ...slide, id: Math.random().toString(36).slice(2) }));

export const appendSlides =
  (added: DraftSlide[]): Edit =>
  (draft) => ({ ...draft, slides: [...draft.slides, ...added] });

export const changeSlide =
  (id: string, change: Partial<Slide>): Edit =>
  (draft) => ({
    ...draft,
    slides: draft.slides.map((slide) => (slide.id === id ? { ...slide, ...change } : slide)),
  });

export const deleteSlide =
  (id: string): Edit =>
  (draft) => ({ ...draft, slides: draft.slides.filter((slide) => slide.id !== id) });

/** Slides that are not among the ids, which another tab has just added, stay at the end. */
export const orderSlides =
  (ids: string[]): Edit =>
  (draft) => {
    const rank = ({ id }: DraftSlide): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
    return { ...draft, slides: draft.slides.toSorted((a, b) => rank(a) - rank(b)) };
  };
