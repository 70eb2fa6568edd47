import { t } from '../core/messages/t';

/** A frame that is sandboxed without allow-same-origin has no origin, and may start no worker. */
export const isFrameError = ({ name }: Error): boolean =>
  name === 'SecurityError' && window.origin === 'null';

export const frameAdvice = (): string =>
  t(
    'This part cannot run in this frame. Ask the author of the page around it to add “allow-same-origin” to the frame’s “sandbox” attribute.',
  );
