// A learner's programs, one for each puzzle and language. A typed program that a link, a starter or
// another tab replaces becomes an earlier draft, and stays one until she deletes it.
import {
  array,
  boolean,
  fallback,
  type InferOutput,
  object,
  optional,
  record,
  string,
} from 'valibot';
import type { StoreFactory } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { createStore, type Store } from '../../ui/store';

const draftSchema = object({
  source: string(),
  /** Whether she has typed in it. If not, it can be had again from its link or starter. */
  typed: boolean(),
  /** The earlier drafts, latest first. */
  replaced: array(string()),
  /** Set when there is no need to say that `source` took the place of `replaced[0]`. */
  dismissed: optional(boolean()),
});

export type ProgramDraft = InferOutput<typeof draftSchema>;
export type DraftEdit = (draft: ProgramDraft) => ProgramDraft;

const BLANK: ProgramDraft = { source: '', typed: false, replaced: [] };

const worthKeeping = ({ source, typed }: ProgramDraft): string[] =>
  typed && source.trim() !== '' ? [source] : [];

const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];
const without = (list: string[], others: string[]): string[] =>
  list.filter((source) => !others.includes(source));

export const typeSource =
  (source: string): DraftEdit =>
  (draft) => ({ ...draft, source, typed: true, dismissed: true });

export const replaceSource =
  (source: string): DraftEdit =>
  (draft) => {
    if (source === draft.source) return draft;
    const kept = worthKeeping(draft);
    const dismissed = kept.length === 0 && draft.dismissed;
    return { source, typed: false, replaced: union(kept, draft.replaced), dismissed };
  };

/** The earlier draft also stays in the list, so typing over it loses nothing. */
export const openEarlier =
  (source: string): DraftEdit =>
  (draft) =>
    typeSource(source)(replaceSource(source)(draft));

export const deleteEarlier =
  (source: string): DraftEdit =>
  (draft) => ({ ...draft, replaced: without(draft.replaced, [source]), dismissed: true });

export const restoreEarlier =
  (source: string): DraftEdit =>
  (draft) => ({ ...draft, replaced: union([source], draft.replaced) });

export const dismissNotice: DraftEdit = (draft) => ({ ...draft, dismissed: true });

/** Takes in what other tabs saved since `base`. This tab's editor keeps its own program. */
function merge(ours: ProgramDraft, base = BLANK, theirs = base): ProgramDraft {
  const typedThere = without(worthKeeping(theirs), worthKeeping(base));
  const addedThere = without(theirs.replaced, base.replaced);
  const deletedThere = without(base.replaced, theirs.replaced);
  return { ...ours, replaced: union(typedThere, addedThere, without(ours.replaced, deletedThere)) };
}

// A damaged draft reads as blank. If it failed the whole record, the next edit would erase the rest.
const saved = storageRecord('deckstep.programs', 1, record(string(), fallback(draftSchema, BLANK)));

/** By names such as `throw python`. */
type DraftsByName = Partial<Record<string, ProgramDraft>>;

export interface ProgramDrafts {
  /** `unsaved` names the drafts that the browser refused to store. */
  all: Store<{ drafts: DraftsByName; unsaved: string[] }>;
  edit: (name: string, edit: DraftEdit) => void;
}

export const programDrafts: StoreFactory<ProgramDrafts> = ({ maySave }) => {
  /** Each draft's record as this tab last saw it. */
  const base: DraftsByName = (maySave() && saved.read()) || {};
  const all: ProgramDrafts['all'] = createStore({ drafts: { ...base }, unsaved: [] as string[] });

  function edit(name: string, change: DraftEdit): void {
    const drafts = { ...all.get().drafts };
    const unsaved: string[] = [];
    if (!maySave()) drafts[name] = change(drafts[name] ?? BLANK);
    // Every edit also tries the unsaved drafts again, since there may be room by now.
    else
      for (const each of union([name], all.get().unsaved)) {
        const stored = saved.read() ?? {};
        const merged = merge(drafts[each] ?? BLANK, base[each], stored[each]);
        const draft = each === name ? change(merged) : merged;
        const isSaved = saved.write({ ...stored, [each]: draft });
        drafts[each] = draft;
        base[each] = isSaved ? draft : stored[each];
        if (!isSaved) unsaved.push(each);
      }
    all.set({ drafts, unsaved });
  }

  return { all, edit };
};
