import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import { type Deck, formatDeck } from '../../core/puzzles/colors/deck';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import { colors } from '../../core/puzzles/colors/puzzle';
import { useHost } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { MiniDeck } from '../../ui/MiniDeck';

interface DeckLinkProps {
  deck: Deck;
  gap?: number;
  children?: string;
}

/** A link that deals a deck. It shows the deck itself, unless it is given something else to show. */
export function DeckLink({ deck, gap = OEIS_GAP, children }: DeckLinkProps): ReactNode {
  const { onward } = useHost();
  const name = t('Play {deck}', { deck: formatDeck(deck) });
  return (
    <HostLink
      to={onward(makeLink(colors, { deck, gap }))}
      {...(children ? { title: name } : { 'aria-label': name })}
    >
      {children ?? <MiniDeck labels={deck} />}
    </HostLink>
  );
}
