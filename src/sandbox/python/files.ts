// Python's files and standard streams, which Emscripten keeps outside Python's memory.
import type { PyodideAPI } from 'pyodide';

/** The devices that Python writes to, in the order of their file descriptors, from 1. */
const DEVICES = ['stdout', 'stderr', 'tracer'] as const;

/** `file` stands for any ordinary file. */
export type Destination = (typeof DEVICES)[number] | 'file';

export interface FileListener {
  onInput: () => void;
  /** If this returns false, Python is told that no bytes were written to the device. */
  onWrite: (destination: Destination, text: string) => boolean;
}

export interface Files {
  /** Opens the standard streams anew, with an input. */
  open: (input: string, listener: FileListener) => void;
  /** Deletes the files that a program made. False if it has changed one of Python's own. */
  clean: () => boolean;
}

interface Entry {
  mode: number;
  mtime: number;
  contents?: Record<string, Entry>;
}

interface Stream {
  path: string;
  node: Entry;
}

type Transfer = (
  stream: Stream,
  heap: Int8Array,
  start: number,
  length: number,
  ...rest: unknown[]
) => number;

export function filesOf({ FS }: PyodideAPI): Files {
  const home = FS.cwd();
  let listener: FileListener | undefined;
  let decoders: Partial<Record<Destination, TextDecoder>> = {};

  function report(destination: Destination, bytes: ArrayBufferView): boolean {
    const decoder = (decoders[destination] ??= new TextDecoder('utf-8', { ignoreBOM: true }));
    return listener?.onWrite(destination, decoder.decode(bytes, { stream: true })) ?? true;
  }

  for (const name of ['stdin', 'stdout', 'stderr']) FS.unlink(`/dev/${name}`);
  DEVICES.forEach((name, index) => {
    const device = FS.makedev(100, index);
    FS.registerDevice(device, {
      write: (_stream: Stream, heap: Int8Array, start: number, length: number) =>
        report(name, heap.subarray(start, start + length)) ? length : 0,
    });
    FS.mkdev(`/dev/${name}`, 0o666, device);
  });

  const { read, write }: Record<string, Transfer> = FS;
  const watched: Record<string, Transfer> = {
    read(stream, ...rest) {
      if (stream.path === '/dev/stdin') listener?.onInput();
      return read(stream, ...rest);
    },
    write(stream, heap, start, length, ...rest) {
      if (FS.isFile(stream.node.mode)) report('file', heap.subarray(start, start + length));
      return write(stream, heap, start, length, ...rest);
    },
  };
  Object.assign(FS, watched);

  /** Every path, each folder after its contents, with a stamp that changes when a file does. */
  const list = (folder: Entry, path = ''): [string, string][] =>
    Object.entries(folder.contents ?? {}).flatMap(([name, entry]) =>
      FS.isDir(entry.mode)
        ? [...list(entry, `${path}/${name}`), [`${path}/${name}`, `${entry.mode}`]]
        : [[`${path}/${name}`, `${entry.mode} ${FS.isFile(entry.mode) && entry.mtime}`]],
    );
  const original = new Map(list(FS.root));

  return {
    open(input, next) {
      [listener, decoders] = [undefined, {}];
      for (const stream of FS.streams) if (stream) FS.close(stream);
      // As with a judge's `< input.txt`, the input is an ordinary file.
      FS.writeFile('/dev/stdin', input);
      FS.open('/dev/stdin', 'r');
      for (const name of DEVICES) FS.open(`/dev/${name}`, 'w');
      listener = next;
    },
    clean() {
      FS.chdir(home);
      const now = new Map(list(FS.root));
      for (const path of now.keys()) {
        if (original.has(path)) continue;
        if (FS.isDir(FS.lstat(path).mode)) FS.rmdir(path);
        else FS.unlink(path);
      }
      return [...original].every(([path, stamp]) => now.get(path) === stamp);
    },
  };
}
