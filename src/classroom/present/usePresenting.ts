import { useEffect, useEffectEvent } from 'react';
import { withDisplay } from '../../core/link';
import type { Host } from '../../player/host';
import { useKeys } from '../../ui/useKeys';

/** Where full screen is refused or missing, as on an iPhone, presenting just fills the window. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
}

export const stopPresenting = ({ update }: Host): void =>
  update((link) => withDisplay(link, { mode: 'page', beside: 'none' }));

/** Keeps the browser's full screen and the link's mode in step. */
export function usePresenting(host: Host): { start: () => void } {
  const { presenting } = host.policy;
  useKeys({ Escape: presenting ? () => stopPresenting(host) : undefined });

  const onChange = useEffectEvent(() => {
    if (!document.fullscreenElement) stopPresenting(host);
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
      host.open(withDisplay(host.link, { mode: 'present' }));
      enterFullScreen();
    },
  };
}
