import { scriptUrl, serve } from '../serve';
import { watchGlobals } from './globals';
import { SHARED_MODULES } from './node';
import { javascriptRunner } from './runner';

declare const importScripts: (url: string) => void;

const { port1, port2 } = new MessageChannel();

const run = javascriptRunner({
  // The policy allows no eval, and a module would be strict, which most programs are not.
  evaluate(expression) {
    const url = scriptUrl(`self.program = ${expression}`);
    importScripts(url);
    URL.revokeObjectURL(url);
    return Reflect.get(self, 'program');
  },
  onRejection(listener) {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      listener(event.reason);
    };
  },
  // A timer would add milliseconds to each pause.
  pause: () =>
    new Promise((resolve) => {
      port1.onmessage = () => resolve();
      port2.postMessage(null);
    }),
});

serve(() => {
  const cleanGlobals = watchGlobals(Object.values(SHARED_MODULES));
  return async (job) => {
    const { trace, reusable } = await run(job);
    return { trace, reusable: reusable && cleanGlobals() };
  };
});
