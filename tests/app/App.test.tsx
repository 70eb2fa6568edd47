import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { App } from '../../src/app/App';
import { createRouter } from '../../src/app/router';

async function open(link) {
  history.replaceState(null, '', `#/${link}`);
  const life = new AbortController();
  onTestFinished(() => life.abort());
  render(<App router={createRouter(life.signal)} />);
  await screen.findByRole('slider', {}, { timeout: 60_000 });
  await waitFor(() => expect(screen.queryByText('Loading…')).toBeNull(), { timeout: 60_000 });
}

const field = (name) => screen.getByRole('textbox', { name });
const result = () => screen.getByRole('region', { name: 'Result' });
const click = (name) => userEvent.click(screen.getByRole('button', { name }));

async function fill(name, text) {
  await userEvent.clear(field(name));
  await userEvent.paste(text);
}

test('bad input stays, with its cause and range beside it, and so does the last good run', async () => {
  await open('throw?n=7&step=3');
  await userEvent.type(field('Cards'), 'x');
  expect(field('Cards')).toHaveValue('7x');
  expect(field('Cards')).toHaveAccessibleDescription(/not a number.*1 to 1,000,000/);
  expect(result()).toHaveTextContent('6 remaining');
  expect(screen.getByRole('slider')).toHaveValue('3');

  await fill('Pattern', 'under, down');
  expect(field('Pattern')).toHaveValue('under, down');
  expect(result()).toHaveTextContent('7 remaining');
  expect(screen.getByRole('alert')).toHaveTextContent('Cards');

  await click('Throw, then under');
  expect(screen.queryByRole('alert')).toBeNull();
  expect(field('Cards')).toHaveValue('10');
});

test('a limit that spans two fields is reported, and mending either field applies both', async () => {
  await open('throw?n=5000');
  await fill('Pattern', 'U99999D');
  expect(screen.getByRole('alert')).toHaveTextContent('5,000,000 steps');
  await fill('Cards', '2');
  expect(screen.getByRole('slider')).toHaveAttribute('max', '100000');
});

test('a class list names the players and sets their number', async () => {
  await open('count');
  await userEvent.click(screen.getByText('Use names'));
  await screen.findByRole('textbox', { name: 'Names' }, { timeout: 60_000 });
  await fill('Names', 'Ana, Bo, Chloé');
  expect(field('Players')).toHaveValue('3');
  expect(result()).toHaveTextContent('Ana says 100');

  await click('Sevens');
  expect(field('Players')).toHaveValue('3');

  await userEvent.clear(field('Names'));
  expect(field('Names').closest('details')).toHaveAttribute('open');
  await fill('Players', '5');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('stacking shows the order that comes out as 1, 2, 3', async () => {
  await open('throw?n=7');
  await userEvent.click(screen.getByRole('checkbox', { name: /Stack it to/ }));
  expect(result()).toHaveTextContent('1, 2, 3, 4, 5, 6 discarded');
  expect(result()).toHaveTextContent('1, 6, 2, 5, 3, 7, 4 the stack');
});

test('the formula works in binary, for decks far too large to deal', async () => {
  await open('throw?n=13&pattern=U2D&view=why');
  expect(screen.queryByRole('tab', { name: 'Why it works' })).toBeNull();
  await fill('Pattern', 'UD');
  await screen.findByRole('textbox', { name: 'Try any size' }, { timeout: 60_000 });
  const panel = screen.getByRole('tabpanel', { name: 'Why it works' });
  expect(panel).toHaveTextContent(/1101 = 13.*1011 = 11/);
  await click('Go to 8 cards');
  expect(panel).toHaveTextContent('The card that will remain (card 11) is in place 1.');
  await fill('Try any size', String(2n ** 70n + 5n));
  expect(within(panel).getAllByRole('definition')[1]).toHaveTextContent(/= 11$/);
});
