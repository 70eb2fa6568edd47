// The standard streams, and as much of Node's `fs` as reads an input and writes an answer.
import { Buffer } from 'node:buffer';
import { Readable, Writable } from 'node:stream';
import type { Channel } from '../recorder';
import type { EventLoop } from './eventLoop';
import type { Tracer } from './tracer';

type File = string | number;
type Data = string | Uint8Array;
type Options = BufferEncoding | { encoding?: BufferEncoding };
type Done = (error: null, result?: unknown) => void;

export interface Files {
  fs: object;
  stdin: Readable;
  stdout: Writable;
  stderr: Writable;
  /** The next line of the input, without its newline. */
  readLine: () => string | undefined;
}

const CHANNELS = new Map<File, Channel>([
  [1, 'output'],
  ['/dev/stdout', 'output'],
  [2, 'error'],
  ['/dev/stderr', 'error'],
]);

const encodingOf = (options?: Options): BufferEncoding | undefined =>
  typeof options === 'string' ? options : options?.encoding;

export function createFiles(text: string, tracer: Tracer, loop: EventLoop): Files {
  const input = Buffer.from(text);
  const written = new Map<File, string>();
  let position = 0;

  /** Reads on from where the standard input was last read. */
  function take(count = input.length): Buffer {
    tracer.noteInput();
    return input.subarray(position, (position = Math.min(input.length, position + count)));
  }

  /** A file that is read but was never written holds the input, as `input.txt` would. */
  function read(file: File, options?: Options): Buffer | string {
    if (!written.has(file)) tracer.noteInput();
    const bytes = file === 0 ? take() : Buffer.from(written.get(file) ?? text);
    return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
  }

  function append(file: File, data: Data): number {
    // Buffer.from refuses a number, as Node does here.
    const more = typeof data === 'string' ? data : Buffer.from(data).toString();
    tracer.write(CHANNELS.get(file) ?? 'file', more);
    if (!CHANNELS.has(file)) written.set(file, (written.get(file) ?? '') + more);
    return Buffer.byteLength(data);
  }

  function write(file: File, data: Data): void {
    written.delete(file);
    append(file, data);
  }

  const createReadStream = (file: File, options?: Options): Readable =>
    new Readable({
      encoding: encodingOf(options),
      read() {
        loop.setTimeout(() => [read(file), null].forEach((chunk) => this.push(chunk)));
      },
    });

  const createWriteStream = (file: File): Writable =>
    new Writable({
      decodeStrings: false,
      write(data: Data, _encoding, done) {
        append(file, data);
        done();
      },
    });

  /** `readFile(file, options, done)` and the like, from the form that returns its result. */
  const withCallback =
    <Second>(work: (file: File, second: Second) => unknown) =>
    (file: File, ...rest: [Second, ...Done[]]) =>
      void loop.setTimeout(() => (rest.at(-1) as Done)(null, work(file, rest[0])));

  return {
    stdin: Object.assign(createReadStream(0), { fd: 0 }),
    stdout: Object.assign(createWriteStream(1), { fd: 1 }),
    stderr: Object.assign(createWriteStream(2), { fd: 2 }),
    readLine() {
      const bytes = take(input.subarray(position).indexOf('\n') + 1 || undefined);
      return bytes.length > 0 ? bytes.toString().replace(/\r?\n$/, '') : undefined;
    },
    fs: {
      existsSync: () => true,
      readFileSync: read,
      readSync: (_file: File, target: Buffer, start = 0, length = target.length - start) =>
        take(length).copy(target, start),
      writeFileSync: write,
      writeSync: append,
      appendFileSync: (file: File, data: Data) => void append(file, data),
      readFile: withCallback(read),
      writeFile: withCallback(write),
      appendFile: withCallback(append),
      createReadStream,
      createWriteStream,
      promises: {
        readFile: async (file: File, options?: Options) => read(file, options),
        writeFile: async (file: File, data: Data) => write(file, data),
        appendFile: async (file: File, data: Data) => void append(file, data),
      },
    },
  };
}
