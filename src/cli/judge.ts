import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { decodeText } from '../core/input/text';
import { formatJudgeCase, JUDGE_INPUT_LIMIT, parseJudgeInput } from '../core/throwing/judge';
import { accept, BadInput } from './badInput';
import { print, warn } from './output';
import { systemReason } from './systemError';

/** No encoding takes more than four bytes for a character. */
const BYTE_LIMIT = 4 * JUDGE_INPUT_LIMIT;

export function addJudge(program: Command): void {
  program
    .command('judge')
    .description('answer the input of Eolymp 10143 or UVa 10935, in the judge’s format')
    .argument('[file]', 'deck sizes, ended by 0 (default: standard input)')
    .action(judge);
}

async function judge(file = '-'): Promise<void> {
  const piped = file === '-';
  if (piped && process.stdin.isTTY) warn('Type the deck sizes, then end the input with Ctrl-D.');
  const name = piped ? 'Standard input' : file;
  const bytes = await readStart(piped ? process.stdin : createReadStream(file), name);
  const text = decodeText(bytes);
  if (text.trim() === '') throw new BadInput(`${name}: It is empty. Give deck sizes, ended by 0.`);
  for (const n of accept(name, parseJudgeInput(text))) await print(formatJudgeCase(n));
}

/** Stops once there is enough for the parser to refuse, so that endless input cannot fill memory. */
async function readStart(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > BYTE_LIMIT) break;
    }
  } catch (error) {
    throw new BadInput(`${name}: It cannot be read: ${systemReason(error)}.`);
  }
  return Buffer.concat(chunks);
}
