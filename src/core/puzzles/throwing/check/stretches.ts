import { t, type Text } from '../../../messages/t';
import { quoted } from '../../../words';

/** A stretch of an output that is missing, extra or wrong. */
export interface Stretch {
  /** The end of a cause's id, as in `missing-colon`. */
  kind: string;
  /** Tells apart two stretches of one kind. */
  key: string;
  /** What to call it after a colon. */
  name: string;
}

const MARKS: [kind: string, mark: RegExp, name: Text][] = [
  // Translators: the character between words. It follows a colon, as in “Missing on line 2: a space.”
  ['space', /^ $/, () => t('a space')],
  // Translators: the tab character.
  ['tab', /^\t$/, () => t('a tab')],
  ['line-break', /^\n+$/, () => t('a line break')],
  ['no-break-space', /^\u00A0$/, () => t('a no-break space')],
  ['comma', /^,$/, () => t('a comma')],
  ['colon', /^:$/, () => t('a colon')],
  // Translators: the dot that ends an English sentence.
  ['period', /^\.$/, () => t('a period')],
  // Translators: a square bracket.
  ['bracket', /^[[\]]$/, () => t('a bracket')],
];

export function nameStretch(text: string): Stretch {
  const core = text.replace(/^ +| +$/g, '') || ' ';
  for (const [kind, mark, name] of MARKS)
    if (mark.test(core)) return { kind, key: kind, name: name() };
  if (!/^\p{C}$/u.test(core))
    return { kind: 'text', key: core, name: quoted(core.replaceAll('\n', '↵')) };
  const code = `U+${core.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return { kind: 'character', key: code, name: t('the invisible character {code}', { code }) };
}
