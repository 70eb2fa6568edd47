import { expect, test } from 'vitest';
import { puzzleDisplay } from '../../src/core/links/display';

test('a puzzle with no tabs of its own opens on its list, and can still check an output', () => {
  const { view } = puzzleDisplay([], ['python', 'javascript']).display;
  expect(view.fallback).toBe('list');
  expect(view.parse('check')).toMatchObject({ ok: true, value: 'check' });
});
