import { expect, test } from 'vitest';
import {
  address,
  alert,
  field,
  open,
  press,
  retype,
  rows,
  share,
  status,
  unfold,
} from '../support/app';

test('text that ends up refused falls back to the value from before the edit', async () => {
  await open('throw?n=7&step=3');
  await retype('Cards', '2000000');
  expect(alert()).toHaveTextContent('too large');
  await expect.poll(address).toBe('throw?n=7&step=3');

  await open('search?n=9');
  await retype('Search up to', '22');
  expect(rows('Records')).toHaveLength(9);
  await expect.poll(address).toBe('search?n=9');
  await unfold('Census of every deck');
  await retype('Census size', '13');
  expect(status('Second method')).toHaveTextContent('row 7');

  await share();
  await retype('Public address', 'localhost:3603');
  await press('Enter');
  expect(field('Link').value).toContain(location.host);
  expect(localStorage.getItem('deckstep.publicAddress')).toBeNull();
});
