import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/deckstep';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('the stated range of Node is Vite’s, and is checked before anything is installed', () => {
  const { engines, scripts } = read('package.json');
  expect(engines.node).toBe(
    read('package-lock.json').packages['node_modules/vite'].engines.node.replace(/\.0\b/g, ''),
  );
  expect(scripts['install:missing']).toMatch(/^node scripts\/check-node.cjs && /);
});

test.each([
  ['18.20.8', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('on Node %s the check exits with %i', (node, code) => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${node}' }); require('./scripts/check-node.cjs')`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', pretend], { encoding: 'utf8' });
  const sentence = `Deckstep needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${node}.\n`;
  expect([status, stderr]).toEqual([code, code ? sentence : '']);
});

test.each([
  ['a working install is kept', '', false],
  ['a broken install is made again', 'throw new Error("Cannot find native binding")', true],
])('%s', (_, vite, again) => {
  const cwd = scratchFolder();
  cpSync('scripts', join(cwd, 'scripts'), { recursive: true });
  for (const [file, text] of [
    ['package.json', '{ "type": "module" }'],
    ['package-lock.json', ''],
    ['node_modules/.package-lock.json', ''],
    ['node_modules/vite/index.js', vite],
    ['bin/npm', '#!/bin/sh\necho > installed'],
    ['bin/npm.cmd', 'echo > installed'],
  ]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text, { mode: 0o755 });
  }
  const env = { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  const { status } = spawnSync(process.execPath, ['scripts/install-missing.js'], { cwd, env });
  expect([status, existsSync(join(cwd, 'installed'))]).toEqual([0, again]);
});

test('npm pack prints only the file’s name, though it runs the build', () => {
  const cwd = scratchFolder();
  const { name, version, scripts } = read('package.json');
  const noisy = { prepare: scripts.prepare, build: 'echo built' };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ name, version, scripts: noisy }));
  const printed = execSync('npm pack --silent', { cwd, encoding: 'utf8', stdio: 'pipe' });
  expect(printed.trim()).toBe(`${name}-${version}.tgz`);
});
