import { currentLocale } from '../../core/messages/t';

export const formatted = (value: number, options: Intl.NumberFormatOptions): string =>
  new Intl.NumberFormat(`${currentLocale()}-u-nu-latn`, options).format(value);

/** The unit is abbreviated, so that no sentence has to inflect it. */
const amount = (value: number, unit: string): string =>
  formatted(value, { style: 'unit', unit }).replace(' ', '\u00a0');

/** A rounded time, such as “35 sec” or “3 min”. */
export function roughTime(seconds: number): string {
  if (seconds >= 100) return amount(Math.round(seconds / 60), 'minute');
  const nearest = seconds < 20 ? 1 : 5;
  return amount(Math.max(1, Math.round(seconds / nearest) * nearest), 'second');
}

export function roughMemory(bytes: number): string {
  const megabytes = Math.max(1, Math.round(Number((bytes / 1e6).toPrecision(2))));
  return megabytes < 1000 ? amount(megabytes, 'megabyte') : amount(megabytes / 1000, 'gigabyte');
}
