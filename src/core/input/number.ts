import { fail, ok, type Parsed } from '../parsed';
import { grouped, quoted } from '../words';
import { tidy, toAscii, unwrap } from './text';

/** Far past every range, and short enough that no exponent can stall the page. */
const MOST_DIGITS = 400;

const UNIT = /\s*(cards?|players?)$/;
const LONE_DOT_GROUP = /^[1-9]\d{0,2}\.\d{3}$/;
const GROUPS = /^[1-9]\d{0,2}([,._'’\s])(\d{2,3}\1)*\d{3}(?!\d|\1)/;
const DECIMAL = /^(\d*)(?:[.,](\d*))?(?:e([+-]?\d+))?$/;

/** A whole number of any size, as people write one: 1,000 or 1 000 or 1e3 or 10^3. */
export function parseInteger(typed: string): Parsed<bigint> {
  const text = unwrap(toAscii(tidy(typed)));
  if (text === '') return fail('A number is needed.');
  if (text.length > MOST_DIGITS) return fail(`${quoted(text)} is too long.`);

  const unsigned = text.toLowerCase().replace(UNIT, '').replace(/^[+-]/, '');
  if (LONE_DOT_GROUP.test(unsigned)) {
    const [decimal, thousands] = [Number(unsigned), unsigned.replace('.', '')];
    return fail(`${quoted(text)} is ambiguous: it could mean ${decimal} or ${thousands}.`);
  }

  const plain = unsigned
    .replace(/^10\^/, '1e')
    .replace(/^(\d\.\d+e)/, '0$1') // The zero keeps 1.234e3 from reading as groups.
    .replace(GROUPS, (groups) => groups.replace(/\D/g, ''));
  const [, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(plain) ?? [];
  const digits = whole + fraction;
  if (digits === '') return fail(`${quoted(text)} is not a number.`);

  const shift = Number(exponent) - fraction.length;
  const power = 10n ** BigInt(Math.min(Math.abs(shift), MOST_DIGITS));
  if (shift < 0 && BigInt(digits) % power !== 0n)
    return fail(`${quoted(text)} is not a whole number.`);
  const size = shift < 0 ? BigInt(digits) / power : BigInt(digits) * power;
  return ok(text.startsWith('-') ? -size : size);
}

/** A whole number in a range. Every error names both the cause and the range. */
export function parseWhole(typed: string, min: number, max: number): Parsed<number> {
  const allowed = `Use a whole number from ${grouped(min)} ${max === Infinity ? 'up' : `to ${grouped(max)}`}.`;
  const parsed = parseInteger(typed);
  if (!parsed.ok) return fail(`${parsed.error} ${allowed}`);
  if (parsed.value >= min && parsed.value <= max) {
    return ok(Math.min(Number(parsed.value), Number.MAX_SAFE_INTEGER));
  }
  return fail(
    `${quoted(tidy(typed))} is too ${parsed.value < min ? 'small' : 'large'}. ${allowed}`,
  );
}
