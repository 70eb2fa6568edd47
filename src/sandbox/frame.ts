import { frameSources } from 'virtual:sandbox';
import { FRAME_SCRIPT } from './frameScript';
import type { WorkerCode } from './messages';

/** Nothing can be fetched. A worker inherits this policy, and the frame's lack of an origin. */
const POLICY = `default-src 'none'; script-src ${frameSources}; worker-src blob:`;

export interface SandboxFrame {
  /** Starts a worker in place of the last one, and returns the port on which it listens. */
  startWorker(code: WorkerCode): Promise<MessagePort>;
  /** Stops whatever runs in the frame. */
  remove(): void;
}

export function addFrame(): SandboxFrame {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  // Without allow-same-origin, it has no storage and no way into the page.
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);

  return {
    async startWorker(code) {
      await loaded;
      const { port1, port2 } = new MessageChannel();
      frame.contentWindow?.postMessage(code, '*', [port2]);
      return port1;
    },
    remove: () => frame.remove(),
  };
}
