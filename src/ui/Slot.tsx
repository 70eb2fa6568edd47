import { createContext, type ReactNode, useContext } from 'react';
import { createPortal } from 'react-dom';

/** The places in the app's shell that a page fills: the end of the header, and the window's foot. */
export type Slots = Partial<Record<'header' | 'foot', HTMLElement | null>>;

export const SlotsContext = createContext<Slots>({});

/** Draws its children in one of those places, so that a page can hand them its state as props. */
export function InSlot({ name, children }: { name: keyof Slots; children: ReactNode }): ReactNode {
  const slot = useContext(SlotsContext)[name];
  return slot && createPortal(children, slot);
}
