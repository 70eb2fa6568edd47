// Node's `readline` and `readline/promises`, which have no browser build.
import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import type { EventLoop } from './eventLoop';
import type { Tracer } from './tracer';

interface Options {
  input: Readable;
  /** Without one, no prompt is shown. */
  output?: unknown;
  prompt?: string;
}

type Answer = (line: string) => void;

export const readlineFor = (tracer: Tracer, loop: EventLoop): object => ({
  createInterface(first: Options | Readable, second?: unknown) {
    const options: Options = first instanceof Readable ? { input: first, output: second } : first;
    const reader = new EventEmitter();
    let [text, prompt, isPrompting, isClosed] = ['', options.prompt ?? '> ', false, false];
    let answer: Answer | undefined;

    function show(words: string): void {
      if (!options.output || !words) return;
      tracer.write('prompt', String(words));
      isPrompting = true;
    }

    function close(): void {
      if (isClosed) return;
      isClosed = true;
      reader.emit('close');
    }

    function pass(lines: IterableIterator<RegExpMatchArray>): void {
      for (let next; !(next = lines.next()).done;) {
        const [line, waiting] = [next.value[0].replace(/\r?\n$/, ''), answer];
        if (isPrompting) tracer.write('echo', `${line}\n`);
        [answer, isPrompting] = [undefined, false];
        if (waiting) {
          waiting(line);
          // As at a terminal, the next line comes only once the program could ask for it.
          return void loop.setTimeout(() => isClosed || pass(lines));
        }
        reader.emit('line', line);
      }
      loop.setTimeout(close);
    }

    options.input.on('data', (chunk) => (text += String(chunk)));
    options.input.on('end', () =>
      loop.setTimeout(() => isClosed || pass(text.matchAll(/[^\n]*\n|[^\n]+/g))),
    );

    return Object.assign(reader, {
      close,
      pause: () => reader,
      resume: () => reader,
      setPrompt: (words: string) => void (prompt = words),
      prompt: () => show(prompt),
      question(words: string, callback?: Answer) {
        show(words);
        return new Promise<string>((resolve) => (answer = callback ?? resolve));
      },
      [Symbol.asyncIterator]() {
        const lines = new Readable({ objectMode: true, read() {} });
        reader.on('line', (line) => lines.push(line)).on('close', () => lines.push(null));
        return lines[Symbol.asyncIterator]();
      },
    });
  },
});
