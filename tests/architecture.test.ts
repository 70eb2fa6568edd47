import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

// The linter keeps the layers apart. This finds the puzzles by itself, so a new one needs no rule.
const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);
const puzzles = files
  .filter((file) => file.endsWith(`${sep}panel.tsx`))
  .map((file) => file.split(sep)[1]);

const puzzleOf = (file) => puzzles.find((name) => file.split(sep)[1] === name);

const importsOf = (file) =>
  Array.from(
    readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g),
    ([, path]) => join(dirname(file), path),
  );

test('no puzzle imports another, and shared code imports none', () => {
  expect(puzzles).toContain('throwing');
  const guarded = files.filter(
    (file) =>
      puzzleOf(file) ??
      /^(scene|ui|player|classroom|sandbox|core.programs|(core.puzzles|cli).check(er)?\.ts)/.test(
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

test('only the policy, and Share’s choice of it, look at a link’s mode', () => {
  const readers = files.filter((file) =>
    /\bmode [!=]== /.test(readFileSync(join('src', file), 'utf8')),
  );
  expect(readers.sort()).toEqual([
    join('classroom', 'share', 'Share.tsx'),
    join('core', 'links', 'policy.ts'),
  ]);
});
