import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { addressOf, ROOT, scratchFolder, start } from './deckstep';

const APP = join(ROOT, 'dist/app');

/** npm 10 runs `prepare` despite --ignore-scripts, which would rebuild dist under other tests. */
function copyWithoutScripts(): string {
  const copy = scratchFolder();
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return copy;
}

test('the packed package, installed elsewhere, serves the whole app, searches and tests', async () => {
  const cwd = scratchFolder();
  const shell = (command: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  writeFileSync(join(cwd, 'package.json'), '{}');
  shell(`npm pack --ignore-scripts "${copyWithoutScripts()}"`);
  const tarball = readdirSync(cwd).find((name) => name.endsWith('.tgz'));
  shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);

  // The last published terms of OEIS A360360, A360361 and A360362.
  expect(shell('npx --no deckstep search 14')).toMatch(
    /\n14 +190,899,322 +64 \w+ +254 01112345326546 +318 01112345326546\n$/,
  );

  expect(shell('npx --no -- deckstep test throw -- node -p 4')).toMatch(/^Correct/);

  const script = join(cwd, 'node_modules/deckstep/dist/cli/deckstep.js');
  const address = await addressOf(start(['--port', '0'], { script }));
  for (const path of readdirSync(APP, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(APP, path)).isDirectory()) continue;
    const served = await (await fetch(new URL(path, address))).arrayBuffer();
    expect(readFileSync(join(APP, path)).equals(Buffer.from(served)), path).toBe(true);
  }
});
