import { array, fallback, object, string } from 'valibot';
import { CAPTION_LIMIT } from '../../core/links/lessonPage';
import { useMemory } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { createStore, type Store, useStore } from '../../ui/store';
import { type Lesson, lessonLink, type Slide } from '../lessons/lesson';

/** The id lets an edit find its slide, whatever another tab has done to the order. */
export type DraftSlide = Slide & { id: string };

export interface Draft extends Lesson {
  slides: DraftSlide[];
}

export type Edit = (draft: Draft) => Draft;

// Damage costs only the part that has it, or the next edit would overwrite all the rest.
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

function readRecord(): Draft {
  const { title = '', slides = [] } = record.read() ?? {};
  return {
    title,
    slides: slides.map((slide, index) => ({ ...slide, id: slide.id || `lost${index}` })),
  };
}

/** The limit that a draft is past. A caption that is too long is flagged at its own field instead. */
export function refusalOf(draft: Draft): string | undefined {
  const slides = draft.slides.map(({ link, caption }) => ({
    link,
    caption: caption.slice(0, CAPTION_LIMIT),
  }));
  const link = lessonLink({ title: '', slides });
  return link.ok ? undefined : link.error;
}

export interface Drafts {
  state: Store<{ draft: Draft; saved: boolean }>;
  edit: (edit: Edit) => void;
  /** Makes an edit that can take the lesson past a limit, or returns why not. */
  tryEdit: (edit: Edit) => string | undefined;
}

/** The teacher's own lesson, as a part of the page's memory. */
export function createDrafts(): Drafts {
  /** The edits that the browser would not save. Each new edit tries them again. */
  let unsaved: Edit[] = [];
  /** Always from the record as it is now, since another tab may have changed it. */
  const read = (): Draft => unsaved.reduce((draft, edit) => edit(draft), readRecord());
  const state = createStore({ draft: read(), saved: true });
  const publish = (): void => state.set({ draft: read(), saved: unsaved.length === 0 });
  globalThis.addEventListener?.('storage', publish);

  function edit(change: Edit): void {
    unsaved.push(change);
    if (record.write(read())) unsaved = [];
    publish();
  }

  function tryEdit(change: Edit): string | undefined {
    const refusal = refusalOf(change(read()));
    if (!refusal) edit(change);
    return refusal;
  }

  return { state, edit, tryEdit };
}

export function useDraft(): Omit<Drafts, 'state'> & { draft: Draft; saved: boolean } {
  const { state, ...edits } = useMemory(createDrafts);
  return { ...useStore(state), ...edits };
}
