// The ways in which Node lets a program read. Each of them gives the one input.
import type { EventLoop } from './eventLoop';
import type { Tracer } from './tracer';

type Listener = (value?: unknown) => void;

/** The part of Node's EventEmitter that programs use. */
class Emitter {
  #listeners: { event: string; listener: Listener; once: boolean }[] = [];

  on(event: string, listener: Listener, once = false): this {
    this.#listeners.push({ event, listener, once });
    return this;
  }

  once(event: string, listener: Listener): this {
    return this.on(event, listener, true);
  }

  emit(event: string, value?: unknown): void {
    const due = this.#listeners.filter((entry) => entry.event === event);
    this.#listeners = this.#listeners.filter((entry) => !(entry.once && due.includes(entry)));
    for (const { listener } of due) listener.call(this, value);
  }
}

export interface InputSource {
  /** The whole input. */
  read: () => string;
  /** The next line, or undefined at the end. */
  readLine: () => string | undefined;
  print: (text: string) => void;
  write: Tracer['write'];
  loop: EventLoop;
}

/** A file that is read without an encoding is a Buffer, which has no methods of a text. */
export const fileContents = (text: string, encoding: unknown): unknown =>
  encoding ? text : { length: text.length, toString: () => text };

/** `process.stdin`, or a file that is opened as a stream. */
export function createStream({ read, loop }: InputSource): object {
  const stream = new Emitter();
  let started = false;
  const unchanged = (): Emitter => stream;
  return Object.assign(stream, {
    fd: 0,
    setEncoding: unchanged,
    resume: unchanged,
    pause: unchanged,
    on(event: string, listener: Listener, once?: boolean) {
      if (!started) {
        loop.later(() => stream.emit('data', read()));
        loop.later(() => stream.emit('end'));
      }
      started = true;
      return Emitter.prototype.on.call(stream, event, listener, once);
    },
    async *[Symbol.asyncIterator]() {
      yield read();
    },
  });
}

/** `readline.createInterface`, with callbacks and with promises. */
export function createInterface({ readLine, write, loop }: InputSource, echoes: boolean): object {
  const reader = new Emitter();
  const questions: Listener[] = [];
  let [closed, iterated] = [false, false];

  function close(): void {
    if (closed) return;
    closed = true;
    reader.emit('close');
  }

  loop.later(function passLine() {
    if (closed || iterated) return;
    const line = readLine();
    if (line === undefined) return close();
    loop.later(passLine);
    const answer = questions.shift();
    if (answer) answer(line);
    else reader.emit('line', line);
  });

  return Object.assign(reader, {
    close,
    pause() {},
    setPrompt() {},
    prompt() {},
    question(words: string, answer?: Listener) {
      if (echoes) write('prompt', words);
      return new Promise((resolve) =>
        questions.push((line) => {
          if (echoes && words) write('echo', `${String(line)}\n`);
          (answer ?? resolve)(line);
        }),
      );
    },
    async *[Symbol.asyncIterator]() {
      iterated = true;
      for (let line; !closed && (line = readLine()) !== undefined;) yield line;
      close();
    },
  });
}
