import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import { type Deck, formatDeck } from '../../core/puzzles/colors/deck';
import { colors } from '../../core/puzzles/colors/puzzle';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { MiniDeck } from '../../ui/MiniDeck';

interface DeckLinkProps {
  deck: Deck;
  host: Host;
  children?: string;
}

/** A link that deals a deck. It shows the deck itself, unless it is given something else to show. */
export function DeckLink({ deck, host, children }: DeckLinkProps): ReactNode {
  const name = t('Play {deck}', { deck: formatDeck(deck) });
  return (
    <HostLink
      open={host.open}
      to={host.onward(makeLink(colors, { deck }))}
      {...(children ? { title: name } : { 'aria-label': name })}
    >
      {children ?? <MiniDeck labels={deck} />}
    </HostLink>
  );
}
