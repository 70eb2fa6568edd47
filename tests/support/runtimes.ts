// Runs programs with this machine's own compilers and interpreters.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const interpreted = (tool, extension, ...flags) => ({
  tool,
  outputs: (sources, { write, run }) =>
    sources.map((source) => run(tool, ...flags, write(`main.${extension}`, source))),
});

/** A compiler is slow to start, so each builds all its programs at once. */
const RUNTIMES = {
  python: interpreted('python3', 'py', '-X', 'utf8'),
  javascript: interpreted('node', 'js'),
  ruby: interpreted('ruby', 'rb', '--disable-gems'),
  cpp: {
    tool: 'g++',
    outputs(sources, { write, run }) {
      const includes = new Set(sources.flatMap((source) => source.match(/^#include.*/gm)));
      const programs = sources.map(
        (source, index) =>
          `namespace p${index} {\n${source.replace(/^#include.*/gm, '').replace('int main()', 'void run()')}}`,
      );
      const choices = sources.map((_, index) => `if (count == ${index + 1}) p${index}::run();`);
      // The number of arguments chooses the program.
      const main = ['int main(int count, char**) {', ...choices, '}'];
      const file = write('main.cpp', [...includes, ...programs, ...main].join('\n'));
      run('g++', '-Wall', '-Werror', '-o', 'main', file);
      return sources.map((_, index) => run('./main', ...Array(index).fill('-')));
    },
  },
  java: {
    tool: 'javac',
    outputs(sources, { write, run }) {
      const files = sources.map((source, index) =>
        write(`p${index}/Main.java`, `package p${index};\n${source}`),
      );
      run('javac', '-J-XX:TieredStopAtLevel=1', ...files);
      return sources.map((_, index) => run('java', '-XX:TieredStopAtLevel=1', `p${index}.Main`));
    },
  },
};

export const LANGUAGES = Object.keys(RUNTIMES);

/** With CI set, no language may be skipped. */
export function isMissing(language) {
  const { tool } = RUNTIMES[language];
  const missing = !process.env.CI && spawnSync(tool, ['--version']).status !== 0;
  if (missing) console.warn(`Skipping ${language} programs, because ${tool} is not installed.`);
  return missing;
}

/** The lines that each program prints. */
export function outputsOf(language, sources) {
  const folder = mkdtempSync(join(tmpdir(), 'deckstep-programs-'));
  function write(name, text) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return name;
  }
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
  try {
    const outputs = RUNTIMES[language].outputs(sources, { write, run });
    return outputs.map((output) => output.trimEnd().split(/\r?\n/));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
