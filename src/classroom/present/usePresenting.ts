import { useEffect } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Host } from '../../player/host';
import { useKeys } from '../../ui/useKeys';

/** Where full screen is refused or missing, as on an iPhone, presenting just fills the window. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
}

export function startPresenting({ link, open }: Host): void {
  open(withDisplay(link, { mode: 'present' }));
  enterFullScreen();
}

export const stopPresenting = ({ update }: Host): void =>
  update((link) => withDisplay(link, { mode: 'page', beside: 'none' }));

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Esc leaves full screen first, and Present only on a second press, as that shows the answer. */
export function usePresenting(host: Host): void {
  const presenting = host.mode === 'present';
  const escape = (): void =>
    document.fullscreenElement ? leaveFullScreen() : stopPresenting(host);
  useKeys({ Escape: presenting ? escape : undefined });
  useEffect(() => (presenting ? leaveFullScreen : undefined), [presenting]);
}
