import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { readLink } from '../../../src/core/links/readLink';
import { measureBySkipping } from '../../../src/core/puzzles/colors/skip';
import { bestKnownDeck } from '../../../src/core/search/bestKnown';
import { Result } from '../../../src/panels/colors/Result';
import { HostContext } from '../../../src/player/host';

function show(deck, measures = measureBySkipping(deck)) {
  const change = vi.fn();
  const run = { setup: { deck, gap: 1 }, measures, lastStep: Number(measures.firstRepeat) };
  render(
    <HostContext value={{ link: readLink('#/colors').link, mode: 'page' }}>
      <Result run={run} change={change} />
    </HostContext>,
  );
  return change;
}

test('a long deck is shown the best known records, and a click deals their deck', async () => {
  const change = show(Array.from('A23456789TJQK'.repeat(4)));
  await userEvent.click(screen.getByRole('button', { name: 'best known 136,923,720' }));
  expect(change).toHaveBeenCalledWith({ deck: bestKnownDeck(52) });
  expect(screen.getByRole('link', { name: 'a conjecture' })).toBeVisible();
});

test('matching the best known is no new record', () => {
  show(bestKnownDeck(104));
  expect(screen.getAllByText('matches the best known')).toHaveLength(2);
  expect(screen.queryByRole('status')).toBeNull();
});

test('beating it by one move is announced, even where a number would round that away', () => {
  // No such deck is known, so these measures are made up.
  const best = measureBySkipping(bestKnownDeck(104));
  show(bestKnownDeck(104), { ...best, firstRepeat: best.firstRepeat + 1n });
  expect(screen.getByRole('status', { name: 'New record' })).toHaveTextContent('disproves');
  expect(screen.getByText('beats the best known')).toBeVisible();
});
