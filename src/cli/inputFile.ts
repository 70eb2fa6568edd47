// An input goes to a program as a file: a file shows whether it was read, and a program can open it
// again as /dev/stdin, which fails for the sockets that Node uses as pipes.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface InputFile {
  descriptor: number;
  /** Undefined if this file system cannot tell. Ask once, after the program has ended. */
  wasRead(): boolean | undefined;
  close(): void;
}

/** Returns a function that opens a text as a file. The files are deleted when Deckstep ends. */
export function createInputFiles(): (text: string) => InputFile {
  const folder = fs.mkdtempSync(join(tmpdir(), 'deckstep-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  let count = 0;

  return (text) => {
    const path = join(folder, `${count++}.txt`);
    fs.writeFileSync(path, text);
    fs.utimesSync(path, 0, new Date());
    const descriptor = fs.openSync(path, 'r');
    const wasAccessed = (): boolean => fs.fstatSync(descriptor).atimeMs > 0;
    function wasRead(): boolean | undefined {
      // Reading moves the shared offset. Through /dev/stdin it changes only the time of access.
      if (wasAccessed() || fs.readFileSync(descriptor, 'utf8') !== text) return true;
      // If even the line above has left that time alone, the file system does not record it.
      return wasAccessed() ? false : undefined;
    }
    return { descriptor, wasRead, close: () => fs.closeSync(descriptor) };
  };
}
