import { createReadStream } from 'node:fs';
import { decodeText } from '../core/input/text';
import { fail, ok, type Parsed } from '../core/parsed';
import { warn } from './output';
import { systemReason } from './systemError';

export const STANDARD_INPUT = '-';

export const nameOfFile = (file: string): string =>
  file === STANDARD_INPUT ? 'Standard input' : file;

/** A long text is looked at after so many bytes, and then each time that it has grown by half. */
const FIRST_LOOK = 250_000;

/** Reads a file or standard input to its end, or until `isEnough` says so of a start that goes on. */
export async function readStart(
  file: string,
  what: string,
  isEnough: (start: string) => boolean,
): Promise<Parsed<{ text: string; isStart: boolean }>> {
  const piped = file === STANDARD_INPUT;
  if (piped && process.stdin.isTTY) warn(`Type ${what}, then end the input with Ctrl-D.`);
  const stream: AsyncIterable<Buffer> = piped ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let [length, nextLook] = [0, FIRST_LOOK];
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      // The looks are at fixed lengths, so a pipe and a file get the same verdict.
      for (; length > nextLook; nextLook = Math.floor(1.5 * nextLook)) {
        const start = decodeText(Buffer.concat(chunks, nextLook), true);
        if (!start.ok) return start;
        if (isEnough(start.value)) return ok({ text: start.value, isStart: true });
      }
    }
  } catch (error) {
    return fail(`It cannot be read: ${systemReason(error)}.`);
  }
  const whole = decodeText(Buffer.concat(chunks));
  return whole.ok ? ok({ text: whole.value, isStart: false }) : whole;
}

/** Reads more than `mostCharacters` if there are more, so the caller can tell that it was too long. */
export async function readText(
  file: string,
  what: string,
  mostCharacters: number,
): Promise<Parsed<string>> {
  const read = await readStart(file, what, ({ length }) => length > mostCharacters);
  return read.ok ? ok(read.value.text) : read;
}
