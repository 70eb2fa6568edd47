import { expect, test } from 'vitest';
import {
  alert,
  cards,
  checkbox,
  click,
  clipboard,
  dialog,
  field,
  fill,
  has,
  main,
  open,
  openElsewhere,
  radio,
  saved,
  share,
  status,
  tab,
  teach,
} from '../support/app';
import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import { CLASS } from '../support/pupils';

test('a long lesson is shared packed, opens whole, and says when it was cut', async () => {
  const show = encodeURIComponent(`count?${CLASS.map((name) => `name=${name}`).join('&')}`);
  const slides = ['A', 'B', 'Last one'].map((say) => `say=${say}&show=${show}`);
  await open(`lesson?${slides.join('&')}&slide=3`);
  await click('Share');
  await click(checkbox('Start at slide 3'));
  await click(tab('Embed'));
  const packed = () => field('Link').value.split('#/z/')[1];
  await expect
    .poll(() => String(inflateSync(Buffer.from(packed(), 'base64url'))))
    .toContain('slide=3&mode=embed');
  const shared = `z/${packed()}`;

  await openElsewhere(shared);
  expect(main()).toHaveTextContent('Last one');
  expect(cards('Players')).toHaveLength(CLASS.length);
  await open(shared.slice(0, -9));
  await expect.poll(alert).toHaveTextContent('cut short');
});

test('a link too long for a course system or a QR code says so', async () => {
  const name = (_, seat) => `name=${createHash('sha1').update(String(seat)).digest('hex')}`;
  await open(`count?${Array.from({ length: 200 }, name).join('&')}`);
  await click('Share');
  await expect.poll(() => status('Length')).toHaveTextContent('2,000');
  expect(status('QR code')).toHaveTextContent('too long');
});

test('Share leaves the clipboard alone until Copy link', async () => {
  await open('throw?hide=1');
  await navigator.clipboard.writeText('my notes');
  await share();
  await click(tab('Embed'));
  expect(await clipboard()).toBe('my notes');
  await click('Copy link');
  expect(await clipboard()).toMatch(/hide=1&mode=embed$/);
});

test('Share promises no step that Predict would not start at', async () => {
  await open('throw?step=99');
  await click('Share');
  expect(checkbox('Start at step 17')).toBeChecked();
  await click('Close');
  await open('throw?step=99&predict=1');
  await click('Share');
  expect(has('checkbox', /Start at step/)).toBe(false);
  expect(field('Link').value).toMatch(/throw\?predict=1&mode=pupil$/);
});

test.each([
  ['colors?deck=011', 'The set-up on the screen is left out'],
  ['throw?pattern=D', 'Only 1 sheet could be made'],
  ['throw?card=A&card=B&card=C&card=D', /Only 24 sheets.*same place on every sheet/],
])('Print says how the versions of %s fall short', async (link, notice) => {
  await open(`${link}&hide=1&versions=28`);
  await teach('Print');
  expect(dialog()).not.toHaveTextContent(notice);
  await click(radio('Table of steps'));
  expect(dialog()).toHaveTextContent(notice);
});

test('versions are saved on the public address, and shared answers are admitted', async () => {
  await open('colors');
  await share();
  await fill('Public address', 'school.example');
  await click('Close');
  await open('colors?versions=28');
  await teach('Print');
  expect(dialog()).toHaveTextContent('only 8 different');
  await click('Save versions as CSV');
  const { text } = await saved();
  expect(text).toContain('\r\n1,https://school.example/#/colors?hide=1&mode=pupil,9\r\n');
  expect(text.trim().split('\n')).toHaveLength(29);
});
