import { useEffect, useEffectEvent } from 'react';
import { withDisplay } from '../../core/link';
import type { Address } from '../../player/address';
import { useKeys } from '../../ui/useKeys';

/** Where full screen is refused or missing, as on an iPhone, presenting just fills the window. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
}

export const stopPresenting = ({ update }: Address): void =>
  update((link) => withDisplay(link, { mode: 'none' }));

/** Keeps the browser's full screen and the link's mode in step. */
export function usePresenting(address: Address): { start: () => void } {
  const presenting = address.link.display.mode === 'present';
  useKeys({ Escape: presenting ? () => stopPresenting(address) : undefined });

  const onChange = useEffectEvent(() => {
    if (!document.fullscreenElement) stopPresenting(address);
  });
  useEffect(() => {
    if (!presenting) return undefined;
    const listener = (): void => onChange();
    document.addEventListener('fullscreenchange', listener);
    return () => {
      document.removeEventListener('fullscreenchange', listener);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [presenting]);

  return {
    start() {
      address.open(withDisplay(address.link, { mode: 'present' }));
      enterFullScreen();
    },
  };
}
