import type { Command } from 'commander';
import {
  answer,
  FORMATS,
  JUDGE_INPUT_LIMIT,
  judgedDeck,
  parseJudgeInput,
} from '../core/puzzles/throwing/judge';
import { accept, BadInput } from './badInput';
import { nameOfFile, readText, STANDARD_INPUT } from './input';
import { print } from './output';

export function addJudge(program: Command): void {
  program
    .command('judge')
    .description('answer the input of Eolymp 10143 or UVa 10935, in the judge’s format')
    .argument('[file]', 'deck sizes, ended by 0 (default: standard input)')
    .action(judge);
}

async function judge(file = STANDARD_INPUT): Promise<void> {
  const name = nameOfFile(file);
  const text = accept(name, await readText(file, 'the deck sizes', JUDGE_INPUT_LIMIT));
  if (text.trim() === '') throw new BadInput(`${name}: It is empty. Give deck sizes, ended by 0.`);
  for (const n of accept(name, parseJudgeInput(text))) {
    await print(answer(FORMATS['two-lines'], judgedDeck(n)));
  }
}
