import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import { type Deck, formatDeck } from '../../core/puzzles/colors/deck';
import { colors } from '../../core/puzzles/colors/puzzle';
import { useHost } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { MiniDeck } from '../../ui/MiniDeck';

/** A link that deals a deck. It shows the deck itself, unless it is given something else to show. */
export function DeckLink({ deck, children }: { deck: Deck; children?: string }): ReactNode {
  const { onward } = useHost();
  const name = t('Play {deck}', { deck: formatDeck(deck) });
  return (
    <HostLink
      to={onward(makeLink(colors, { deck }))}
      {...(children ? { title: name } : { 'aria-label': name })}
    >
      {children ?? <MiniDeck labels={deck} />}
    </HostLink>
  );
}
