import { createReadStream } from 'node:fs';
import { decodeText } from '../core/input/text';
import { fail, type Parsed } from '../core/parsed';
import { grouped } from '../core/words';
import { warn } from './output';
import { systemReason } from './systemError';

export const STANDARD_INPUT = '-';

export const nameOfFile = (file: string): string =>
  file === STANDARD_INPUT ? 'Standard input' : file;

/** Reads a file or standard input. It stops at a limit, so that endless input cannot fill memory. */
export async function readText(
  file: string,
  what: string,
  mostBytes: number,
): Promise<Parsed<string>> {
  const piped = file === STANDARD_INPUT;
  if (piped && process.stdin.isTTY) warn(`Type ${what}, then end the input with Ctrl-D.`);
  const stream: AsyncIterable<Buffer> = piped ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostBytes)
        return fail(`It is too long. The limit is ${grouped(mostBytes)} bytes.`);
    }
  } catch (error) {
    return fail(`It cannot be read: ${systemReason(error)}.`);
  }
  return decodeText(Buffer.concat(chunks));
}
