// A stand-in language: English with every letter accented and every vowel doubled, so about a
// third longer. Any plain letters that are left on the page did not come from a message.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import compile from 'icu-minify/compile';
import { template } from '../../scripts/messages/catalog';
import { keyOf } from '../../src/core/messages/t';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

export const standIn = (text) =>
  text.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

function reword(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = standIn(element.value);
    reword(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) reword(value);
  }
  return elements;
}

const catalog = () =>
  Object.fromEntries(
    template().map(({ msgid, msgctxt }) => [
      keyOf(compile(msgid), msgctxt),
      compile(printAST(reword(parse(msgid)))),
    ]),
  );

/** Serves the stand-in language in place of Spanish. */
export const serveStandIn = (page) =>
  page.route('**/messages/es-*.json', (route) => route.fulfill({ json: catalog() }));

/** The plain words that the page shows or speaks, outside cards, code and what was typed. */
export const plainWords = (page) =>
  page.evaluate(() => {
    const all = [...document.querySelectorAll('title, body *')];
    const own = (element) => [...element.childNodes].filter((node) => node instanceof Text);
    const texts = all.flatMap((element) => [
      ...(element.closest(
        'code, kbd, pre, var, textarea, script, noscript, [hidden], .cm-editor, dd[translate=no]',
      )
        ? []
        : own(element).map(({ data }) => data)),
      ...['aria-label', 'aria-valuetext', 'title', 'label'].map((name) =>
        element.getAttribute(name),
      ),
    ]);
    // What a user typed, or a program prints, stands in quotes.
    const unquoted = texts.join(' ').replace(/“[^”]*”/g, '');
    return [...new Set(unquoted.match(/(?<![\p{L}\d])[a-z]{3,}(?![\p{L}\d])/giu))];
  });

/** Texts that have siblings. A browser's translation would freeze them, or crash the page. */
export const textsAmongOthers = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('#root *')]
      .filter((element) => !element.closest('[translate=no], [data-prose]'))
      .filter(({ childNodes }) => childNodes.length > 1)
      .filter(({ childNodes }) => [...childNodes].some((node) => node.data?.trim()))
      .map((element) => element.outerHTML.slice(0, 200)),
  );

/** Words that are cut off by their own box, or stick out of it. */
export const overflowingWords = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('#root :is(a, button, label, h1, h2, h3, p, summary, output)')]
      .filter((element) => element.checkVisibility() && element.clientWidth > 1)
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 200)),
  );
