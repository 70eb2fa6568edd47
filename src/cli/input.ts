import { createReadStream } from 'node:fs';
import { decodeText } from '../core/input/text';
import { fail, type Parsed } from '../core/parsed';
import { warn } from './output';
import { systemReason } from './systemError';

export const STANDARD_INPUT = '-';

export const nameOfFile = (file: string): string =>
  file === STANDARD_INPUT ? 'Standard input' : file;

/**
 * Reads a file or standard input, so far as to get more than `mostCharacters` if it has them.
 * Endless input therefore ends, and the caller can tell that it was too long.
 */
export async function readText(
  file: string,
  what: string,
  mostCharacters: number,
): Promise<Parsed<string>> {
  // No encoding takes more than three bytes for one unit of a string's length.
  const mostBytes = 3 * (mostCharacters + 3);
  const piped = file === STANDARD_INPUT;
  if (piped && process.stdin.isTTY) warn(`Type ${what}, then end the input with Ctrl-D.`);
  const stream: AsyncIterable<Buffer> = piped ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostBytes) break;
    }
  } catch (error) {
    return fail(`It cannot be read: ${systemReason(error)}.`);
  }
  return decodeText(Buffer.concat(chunks), length > mostBytes);
}
