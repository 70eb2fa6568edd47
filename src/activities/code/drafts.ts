// A learner's programs, one for each puzzle and language. What she typed is never lost to a link or a starter.
import { array, boolean, type InferOutput, object, record, string } from 'valibot';
import type { StoreFactory } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { createStore, type Store } from '../../ui/store';

const draftSchema = object({
  source: string(),
  /** Whether she has typed in it. If not, it can be had again from its link or starter. */
  typed: boolean(),
  /** The typed programs that were replaced, latest first. */
  replaced: array(string()),
});

export type ProgramDraft = InferOutput<typeof draftSchema>;
export type DraftEdit = (draft: ProgramDraft) => ProgramDraft;

const BLANK: ProgramDraft = { source: '', typed: false, replaced: [] };
const MOST_REPLACED = 20;

const worthKeeping = ({ source, typed }: ProgramDraft): string[] =>
  typed && source.trim() !== '' ? [source] : [];

export const typing =
  (source: string): DraftEdit =>
  (draft) => ({ ...draft, source, typed: true });

export const replacing =
  (source: string): DraftEdit =>
  (draft) => {
    if (source === draft.source) return draft;
    const replaced = [...new Set([...worthKeeping(draft), ...draft.replaced])];
    return { source, typed: false, replaced: replaced.slice(0, MOST_REPLACED) };
  };

/** What was typed since goes to the back of the line, so an undo loses nothing either. */
export const undoing: DraftEdit = (draft) => {
  if (draft.replaced.length === 0) return draft;
  const [source, ...rest] = draft.replaced;
  return { source, typed: true, replaced: [...rest, ...worthKeeping(draft)] };
};

export const forgetting: DraftEdit = (draft) => ({ ...draft, replaced: [] });

const saved = storageRecord('deckstep.programs', 1, record(string(), draftSchema));

interface KeptDrafts {
  drafts: Partial<Record<string, ProgramDraft>>;
  unsaved?: boolean;
}

export interface ProgramDrafts {
  all: Store<KeptDrafts>;
  edit: (name: string, edit: DraftEdit) => void;
}

export const programDrafts: StoreFactory<ProgramDrafts> = ({ maySave }) => {
  const read = (): Record<string, ProgramDraft> => (maySave() && saved.read()) || {};
  const all = createStore<KeptDrafts>({ drafts: read() });
  return {
    all,
    edit(name, edit) {
      const { drafts, unsaved } = all.get();
      const [mine = BLANK, latest] = [drafts[name], read()];
      // What another tab has typed meanwhile is replaced like anything else: with an undo.
      const isShared = name in latest && !unsaved;
      const draft = edit(isShared ? replacing(mine.source)(latest[name]) : mine);
      const failed = maySave() && !saved.write({ ...latest, [name]: draft });
      all.set({ drafts: { ...drafts, [name]: draft }, unsaved: failed });
    },
  };
};
