import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test } from 'vitest';
import { App } from '../../src/app/App';
import { createRouter } from '../../src/app/router';

test('the menu changes the language of the page, and changes it back', async () => {
  history.replaceState(null, '', '#/throw');
  const life = new AbortController();
  onTestFinished(() => life.abort());
  render(<App router={createRouter(life.signal)} />);
  const menu = screen.getByRole('combobox', { name: 'Language of the page' });

  await userEvent.selectOptions(menu, 'es');
  await screen.findByRole('button', { name: 'Compartir' }, { timeout: 60_000 });
  expect(document.documentElement).toHaveAttribute('lang', 'es');
  await userEvent.selectOptions(menu, 'en');
  await screen.findByRole('button', { name: 'Share' }, { timeout: 60_000 });
  expect(document.documentElement).toHaveAttribute('lang', 'en');
});
