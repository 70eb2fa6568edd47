import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { deckstep, expectFailure, output, start } from './deckstep';

test('prints its version', async () => {
  expect(await output(['--version'])).toBe(`${version}\n`);
});

test.each(['serve', 'run', 'check', 'test', 'judge', 'search'])(
  'has help for %s',
  async (command) => {
    expect(await output(['--help'])).toContain(`  ${command} `);
    expect(await output([command, '--help'])).toContain(`Usage: deckstep ${command}`);
  },
);

test.each([
  [['serch', '5'], 'Did you mean search?'],
  [['--loud'], "unknown option '--loud'"],
  [['search'], 'missing required argument'],
  [['search', '5', '6'], 'too many arguments'],
  [['search', '5', '--from'], 'argument missing'],
])('refuses %j', async (args, cause) => {
  expectFailure(await deckstep(args), 2, cause);
});

test.each([
  ['search', '19', '--format', 'json'],
  ['run', 'throw?n=1e6', '--json'],
])('%s ends quietly when its reader leaves', async (...args) => {
  const child = start(args);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});
