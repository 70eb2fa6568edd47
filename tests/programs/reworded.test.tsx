import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import compile from 'icu-minify/compile';
import { expect, onTestFinished, test, vi } from 'vitest';
import { App } from '../../src/app/App';
import { createRouter } from '../../src/app/router';
import { keyOf, speak } from '../../src/core/messages/t';
import { javascriptRunner } from '../../src/sandbox/javascript/runner';
import { sample } from './samples';

const runner = javascriptRunner({
  evaluate: (expression) => runInNewContext(expression),
  onRejection() {},
  pause: setImmediate,
});
const run = vi.fn(async (job) => (await runner(job)).trace);
vi.mock('../../src/sandbox/sandbox', () => ({ createSandbox: () => ({ run }), LoadError: Error }));
vi.mock('../../src/activities/code/Editor', () => ({
  Editor: ({ source }) => <pre>{source}</pre>,
}));

const SPANISH = {
  'Deal the cards here.': 'Reparte aquí.',
  'The program printed nothing.': 'No imprimió nada.',
  'The output is wrong.': 'La salida está mal.',
  'The rule puts card {card} at the bottom.': 'La regla pone abajo la carta {card}.',
};

const PATIENT = { timeout: 60_000 };
const says = (name, text) =>
  waitFor(() => expect(screen.getByRole('status', { name })).toHaveTextContent(text), PATIENT);

/** Runs a link's program up to this verdict, and then shows the page again in Spanish. */
async function runAndSwitch(link, verdict) {
  history.replaceState(null, '', `#/${link}`);
  const life = new AbortController();
  onTestFinished(() => (life.abort(), speak('en', {})));
  const router = createRouter(life.signal);
  render(<App router={router} />);
  await userEvent.click(await screen.findByRole('button', { name: 'Run' }, PATIENT));
  await says('Verdict', verdict);
  cleanup();
  run.mockClear();
  const entries = Object.entries(SPANISH).map(([en, es]) => [keyOf(compile(en)), compile(es)]);
  speak('es', Object.fromEntries(entries));
  render(<App router={router} />);
}

test('an untouched program keeps its verdict in a new language', async () => {
  await runAndSwitch('throw?code=1&lang=javascript', 'printed nothing');
  await says('Verdict', 'No imprimió nada.');
  expect(screen.getByText(/Reparte aquí/)).toBeVisible();
});

test('a run comes back at its step in a new language, without running again', async () => {
  const program = encodeURIComponent(sample('nested_2161.js').source);
  await runAndSwitch(`throw?n=7&lang=javascript&program=${program}`, 'smallest game');
  await says('Verdict', /La salida está mal.*smallest game/);
  await says('Narration', 'La regla pone abajo la carta 2.');
  expect(run).not.toHaveBeenCalled();
});
