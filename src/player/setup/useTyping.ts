import { type Dispatch, type SetStateAction, useState } from 'react';
import { retypeSetup } from '../../core/links/change';
import type { Link } from '../../core/links/link';
import type { FieldMessage } from '../../core/setups/page';
import type { Values } from '../../core/setups/param';
import { useLocalized } from '../../ui/locale';
import type { Host } from '../host';

/** What has been typed in the fields since the set-up last came from elsewhere. */
export interface Typing {
  setup: Values;
  typed: Record<string, string>;
  /** The last field changed, and the link before that. Unset if the texts came from the link. */
  last?: { key: string; from: Link };
  /** The field that is being typed in, and the link to fall back on if its text is refused. */
  edit?: { key: string; before: Link };
}

type FieldMessages = Record<'problems' | 'notices', FieldMessage[]>;

/** The texts of a page's fields, and what is wrong with them. */
export function useTyping(host: Host): [Typing, Dispatch<SetStateAction<Typing>>, FieldMessages] {
  const { link, faults } = host;
  const fromLink: Typing = { setup: link.setup, typed: host.typed };
  const [typing, setTyping] = useState(fromLink);
  if (typing.setup !== link.setup) setTyping(fromLink);

  const { typed, last } = typing;
  const messages = useLocalized(
    (): FieldMessages =>
      last
        ? retypeSetup(last.from, typed, last.key)
        : { problems: faults.flatMap(({ problem }) => problem ?? []), notices: [] },
    [typed, last, faults],
  );
  return [typing, setTyping, messages];
}
