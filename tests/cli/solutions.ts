import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

const source = (name: string) => resolve('tests/cli/solutions', name);

/** Each task's name for the programs in `solutions`, and its link. */
export const TASKS = {
  throw: 'throw',
  10935: 'throw?problem=10935',
  2161: 'throw?problem=2161',
  2164: 'throw?problem=2164',
  1158: 'throw?problem=1158',
  count: 'count',
  colors: 'colors',
};

const LANGUAGES = {
  c: { tool: 'gcc', build: [source('solve.c'), '-o', 'solve c'], run: ['./solve c'] },
  cpp: { tool: 'g++', build: [source('solve.cpp'), '-o', 'solve cpp'], run: ['./solve cpp'] },
  java: { tool: 'javac', build: ['-d', '.', source('Solve.java')], run: ['java', 'Solve'] },
  ruby: {
    tool: 'ruby',
    build: ['-c', source('solve.rb')],
    run: ['ruby', '--disable-gems', source('solve.rb')],
  },
};

/** Compiles a language's program into a folder, and returns the command that runs it there. */
export function compile(language: keyof typeof LANGUAGES, cwd: string): string[] {
  const { tool, build, run } = LANGUAGES[language];
  execFileSync(tool, build, { cwd });
  return run;
}
