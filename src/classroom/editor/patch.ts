// The difference between two versions of a lesson. Undo, Redo and a late save each apply a patch
// to the lesson as it is now, which another tab may have edited since.
import { array, type InferOutput, number, object, optional, string } from 'valibot';
import { type Draft, type DraftSlide, findSlide, orderSlides, unusedId } from './edits';
import { slideSchema } from './savedDraft';

export const patchSchema = object({
  /** The slides that it changes or deletes, as it expects to find them. */
  from: array(slideSchema),
  /** The slides that it changes or adds, as it leaves them, in order. */
  to: array(object({ slide: slideSchema, index: number() })),
  /** The ids of all slides, if it moves any. */
  order: optional(array(string())),
  title: optional(string()),
});

export type Patch = InferOutput<typeof patchSchema>;

/** Whether the list has this slide, with the same caption and link. */
function hasExactly(slides: DraftSlide[], { id, caption, link }: DraftSlide): boolean {
  const found = findSlide(slides, id);
  return found?.caption === caption && found.link === link;
}

/** The patch that turns `a` into `b`. */
export function diff(a: Draft, b: Draft): Patch {
  const sharedIds = (one: Draft, other: Draft): string =>
    one.slides.flatMap(({ id }) => (findSlide(other.slides, id) ? id : [])).join();
  return {
    from: a.slides.filter((slide) => !hasExactly(b.slides, slide)),
    to: b.slides.flatMap((slide, index) => (hasExactly(a.slides, slide) ? [] : { slide, index })),
    order: sharedIds(a, b) === sharedIds(b, a) ? undefined : b.slides.map(({ id }) => id),
    title: a.title === b.title ? undefined : b.title,
  };
}

export const isEmpty = ({ from, to, order, title }: Patch): boolean =>
  from.length + to.length === 0 && !order && title === undefined;

/** A three-way merge of a slide. It fails if both sides changed one field in different ways. */
function merge(ours: DraftSlide, theirs: DraftSlide, base?: DraftSlide): DraftSlide | undefined {
  const [caption, link] = (['caption', 'link'] as const).map((key) => {
    if (ours[key] === base?.[key] || ours[key] === theirs[key]) return theirs[key];
    return theirs[key] === base?.[key] ? ours[key] : undefined;
  });
  return caption === undefined || link === undefined ? undefined : { ...ours, caption, link };
}

/**
 * Never overwrites another tab's work. A slide that was edited there is not deleted, and if both
 * tabs rewrote its caption or its link, the lesson gets both versions as separate slides.
 */
export function applyPatch(draft: Draft, { from, to, order, title = draft.title }: Patch): Draft {
  const slides = draft.slides.filter(
    (slide) => !hasExactly(from, slide) || to.some((kept) => kept.slide.id === slide.id),
  );
  for (const { slide, index } of to) {
    const current = findSlide(slides, slide.id);
    const merged = current && merge(slide, current, findSlide(from, slide.id));
    if (merged) slides[slides.indexOf(current)] = merged;
    else slides.splice(index, 0, { ...slide, id: unusedId(slides, slide.id) });
  }
  return order ? orderSlides(order)({ title, slides }) : { title, slides };
}
