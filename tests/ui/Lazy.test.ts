import { expect, test } from 'vitest';
import { lazyModule } from '../../src/ui/Lazy';

test('a part stays the same however often it is asked for, so its component is never remounted', async () => {
  const fresh = lazyModule(async () => ({}));
  const [first, second] = await Promise.all([fresh.load(), fresh.load()]);
  expect(second).toBe(first);
  expect(await fresh.load()).toBe(first);
});
