import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { retypeSetup } from '../../core/links/change';
import type { Link } from '../../core/links/link';
import { currentLocale } from '../../core/messages/t';
import type { Remark } from '../../core/setups/page';
import type { Values } from '../../core/setups/param';
import { defineStore, useMemory } from '../../ui/memory';
import type { Host } from '../host';

/** What has been typed since the set-up last came from elsewhere, and what is wrong with it. */
export interface Typing {
  setup: Values;
  typed: Record<string, string>;
  problems: Remark[];
  notices?: Remark[];
  /** The field that was changed last. Without one, the texts came with the link. */
  lastKey?: string;
  /** The field that is being typed in, and the link to fall back on if its text is refused. */
  edit?: { key: string; before: Link };
}

const typingOf = ({ link, typed, faults }: Host): Typing => ({
  setup: link.setup,
  typed,
  problems: faults.flatMap(({ problem }) => problem ?? []),
});

const latest = defineStore<(Typing & { locale: string }) | undefined>(undefined);

/** No link holds a refused text, so this carries it over a change of language, and reads it anew. */
export function useTyping(host: Host): [Typing, Dispatch<SetStateAction<Typing>>] {
  const { setup } = host.link;
  const kept = useMemory(latest);
  const [typing, setTyping] = useState((): Typing => {
    const old = kept.get();
    if (!old?.lastKey || old.setup !== setup || old.locale === currentLocale())
      return typingOf(host);
    const { problems, notices } = retypeSetup(host.link, old.typed, old.lastKey);
    return { ...old, problems, notices, edit: undefined };
  });
  if (typing.setup !== setup) setTyping(typingOf(host));
  useEffect(() => kept.set({ ...typing, locale: currentLocale() }), [kept, typing]);
  return [typing, setTyping];
}
