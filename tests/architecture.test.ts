import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

// The linter keeps the layers apart. This finds the puzzles by itself, so a new one needs no rule.
const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);
const puzzles = files
  .filter((file) => file.startsWith(`panels${sep}`) && file.endsWith(`${sep}panel.tsx`))
  .map((file) => file.split(sep)[1]);

const puzzleOf = (file) => puzzles.find((name) => file.split(sep).slice(1, 3).includes(name));

const textOf = (file) => readFileSync(join('src', file), 'utf8');

const importsOf = (file) =>
  Array.from(textOf(file).matchAll(/(?:from |import\()'(\.[^']+)'/g), ([, path]) =>
    join(dirname(file), path),
  );

test('no puzzle imports another, and shared code imports none', () => {
  expect(puzzles).toContain('throwing');
  const guarded = files.filter(
    (file) =>
      puzzleOf(file) ??
      /^(scene|ui|player|activities|classroom|sandbox|core.programs|(core.puzzles|cli).check(er)?\.ts)/.test(
        file,
      ),
  );
  const strays = guarded.flatMap((file) =>
    importsOf(file)
      .filter((target) => ![undefined, puzzleOf(file)].includes(puzzleOf(target)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
});

test('the type checker refuses parts that do not fit their puzzle', () => {
  const { status, stdout } = spawnSync('npx tsc -p tests/types', { shell: true, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('no module keeps a store: what lasts is in the page’s memory', () => {
  const state =
    /^(export )?(let (\w+( =|[:;,])|[[{])|const \w+(: .+)? =\s+(createStore|new (Map|Set)(<.+>)?\(\)))/m;
  expect(files.filter((file) => state.test(textOf(file))).sort()).toEqual([
    // The page's one language, which code outside React reads too.
    join('core', 'messages', 't.ts'),
    // A table that is filled once.
    join('core', 'puzzles', 'throwing', 'playingCards.ts'),
    // The text of the sandbox's script.
    join('sandbox', 'frameScript.ts'),
    // The window's one listener for keys.
    join('ui', 'useKeys.ts'),
    // A worker that lives for one clip.
    join('worker', 'gif.worker.ts'),
  ]);
});

test('only a snapshot tells a layout what is hidden', () => {
  expect(files.filter((file) => /\bhidesMove: (?!boolean)/.test(textOf(file)))).toEqual([
    join('player', 'snapshot.ts'),
  ]);
});
