import { array, fallback, object, string } from 'valibot';
import { storageRecord } from '../../ui/storage';
import { type Draft, type DraftSlide, unusedId } from './edits';

// A damaged field reads as empty. If it failed the whole record, the next edit would erase the rest.
const text = fallback(string(), '');
export const slideSchema = fallback(object({ id: text, caption: text, link: text }), {
  id: '',
  caption: '',
  link: '',
});

const record = storageRecord(
  'deckstep.lesson',
  1,
  object({ title: text, slides: array(slideSchema) }),
);

export const saveDraft = record.write;

/** Slides that were saved with the same id get different ones, or an edit would change them all. */
export function readSavedDraft(): Draft {
  const saved = record.read();
  const slides: DraftSlide[] = [];
  for (const slide of saved?.slides ?? [])
    slides.push({ ...slide, id: unusedId(slides, slide.id) });
  return { title: saved?.title ?? '', slides };
}
