import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { quoted, sentences } from '../words';
import { tidy, toAscii, unwrap } from './text';

/** More than any field needs, yet few enough that 1e999999999 cannot stall the page. */
const MOST_DIGITS = 400;

/** Only in English, since a link must mean the same in every language. */
const UNIT = /\s*(cards?|players?)$/;
const LONE_DOT_GROUP = /^[1-9]\d{0,2}\.\d{3}$/;
const GROUPS = /^[1-9]\d{0,2}([,._'’\u066C\s])(\d{2,3}\1)*\d{3}(?!\d|\1)/;
const DECIMAL = /^(\d*)(?:[.,\u066B](\d*))?(?:e([+-]?\d+))?$/;

/** A whole number of any size, as people write one: 1,000 or 1 000 or 1e3 or 10^3. */
export function parseInteger(typed: string): Parsed<bigint> {
  const text = unwrap(toAscii(tidy(typed)));
  if (text === '') return fail(t('A number is needed.'));
  if (text.length > MOST_DIGITS) return fail(t('{text} is too long.', { text: quoted(text) }));

  const unsigned = text.toLowerCase().replace(UNIT, '').replace(/^[+-]/, '');
  if (LONE_DOT_GROUP.test(unsigned)) {
    const [decimal, thousands] = [Number(unsigned), unsigned.replace('.', '')];
    return fail(
      t('{text} is ambiguous: it could mean {decimal} or {thousands}.', {
        text: quoted(text),
        decimal,
        thousands,
      }),
    );
  }

  const plain = unsigned
    .replace(/^10\^/, '1e')
    .replace(/^(\d\.\d+e)/, '0$1') // The zero keeps 1.234e3 from reading as groups.
    .replace(GROUPS, (groups) => groups.replace(/\D/g, ''));
  const [, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(plain) ?? [];
  const digits = whole + fraction;
  if (digits === '') return fail(t('{text} is not a number.', { text: quoted(text) }));

  const shift = Number(exponent) - fraction.length;
  const power = 10n ** BigInt(Math.min(Math.abs(shift), MOST_DIGITS));
  if (shift < 0 && BigInt(digits) % power !== 0n)
    return fail(t('{text} is not a whole number.', { text: quoted(text) }));
  const size = shift < 0 ? BigInt(digits) / power : BigInt(digits) * power;
  return ok(text.startsWith('-') ? -size : size);
}

/** A whole number in a range. Every error names both the cause and the range. */
export function parseWhole(typed: string, min: number, max: number): Parsed<number> {
  const refuse = (cause: string): Parsed<number> =>
    fail(
      sentences(
        cause,
        max === Infinity
          ? t('Use a whole number from {min, number} up.', { min })
          : t('Use a whole number from {min, number} to {max, number}.', { min, max }),
      ),
    );
  const parsed = parseInteger(typed);
  if (!parsed.ok) return refuse(parsed.error);
  if (parsed.value >= min && parsed.value <= max)
    return ok(Math.min(Number(parsed.value), Number.MAX_SAFE_INTEGER));
  const text = quoted(tidy(typed));
  return refuse(
    parsed.value < min ? t('{text} is too small.', { text }) : t('{text} is too large.', { text }),
  );
}
