import { scriptUrl, serve } from '../serve';
import { javascriptRunner } from './runner';

declare const importScripts: (url: string) => void;

const { port1, port2 } = new MessageChannel();

serve(() =>
  javascriptRunner({
    // The policy allows no eval, and a module would be strict, which most programs are not.
    evaluate(expression) {
      importScripts(scriptUrl(`self.program = ${expression}`));
      return Reflect.get(self, 'program');
    },
    onRejection: (listener) =>
      addEventListener('unhandledrejection', (event) => {
        event.preventDefault();
        listener(event.reason);
      }),
    // A timer would add milliseconds to each pause.
    pause: () =>
      new Promise((resolve) => {
        port1.onmessage = () => resolve();
        port2.postMessage(null);
      }),
  }),
);
