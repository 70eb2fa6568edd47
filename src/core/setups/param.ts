import { checkNames, type Noun } from '../input/names';
import { parseWhole } from '../input/number';
import { tidy } from '../input/text';
import type { ListReader } from '../lists/reading';
import { t, type Text } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { listed, quoted } from '../words';

/** How the set-up form shows a parameter. */
export interface Control {
  kind: 'number' | 'short' | 'long' | 'words' | 'lines' | 'switch';
  label: Text;
  hint?: Text;
  /** Puts the field in a collapsed section with this label. */
  fold?: Text;
  /** For a list: reads it as people paste it. `parse` then gets only a plain text. */
  reader?: ListReader;
}

/** A parameter, declared once for the form, the link and the command line. */
export interface Param<T> {
  /** The default. Links leave it out, so changing it would change what saved links mean. */
  fallback: T;
  parse(text: string): Parsed<T>;
  format(value: T): string;
  control?: Control;
  /** Set if it only changes how the run is drawn, so that changing it keeps the step. */
  displayOnly?: boolean;
  /** Set if it lasts only until the rest of the set-up or the activity changes. */
  temporary?: boolean;
  /** Used in place of an unreadable value, so that `hide=ys` still hides the answer. */
  valueIfInvalid?: T;
  /** For a list, which a link writes as one parameter per item. */
  repeated?: {
    name: string;
    parse(items: string[]): Parsed<T>;
    format(value: T): readonly string[];
    /** Set on lists that a link interleaves, as in `say=…&show=…&say=…&show=…`. */
    paired?: boolean;
  };
}

export type Values = Record<string, unknown>;

export type Params<V> = { [Key in keyof V]: Param<V[Key]> };

export function defaults<V extends Values>(params: Params<V>): V {
  const entries = Object.entries<Param<unknown>>(params);
  return Object.fromEntries(entries.map(([key, { fallback }]) => [key, fallback])) as V;
}

/** Whether a value is the one that links leave out. */
export const isFallback = <T>(param: Param<T>, value: T): boolean =>
  param.format(value) === param.format(param.fallback);

interface WholeOptions {
  fallback: number;
  min: number;
  max: number;
  label?: Text;
  hint?: Text;
}

export const whole = ({ fallback, min, max, label, hint }: WholeOptions): Param<number> => ({
  fallback,
  parse: (text) => parseWhole(text, min, max),
  format: String,
  control: label === undefined ? undefined : { kind: 'number', label, hint },
});

export const flag = (label?: Text): Param<boolean> => ({
  fallback: false,
  parse(typed) {
    const text = tidy(typed).toLowerCase();
    if (['1', 'true', 'yes', 'on', ''].includes(text)) return ok(true);
    if (['0', 'false', 'no', 'off'].includes(text)) return ok(false);
    return fail(t('{text} is neither on nor off. Use 1 or 0.', { text: quoted(text) }));
  },
  format: (value) => (value ? '1' : '0'),
  control: label === undefined ? undefined : { kind: 'switch', label },
});

/** One of a few words. The first is the default. */
export const choice = <T extends string>(options: readonly T[]): Param<T> => ({
  fallback: options[0],
  parse(typed) {
    const text = tidy(typed);
    const match = options.find((option) => option === text.toLowerCase());
    return match
      ? ok(match)
      : fail(
          t('{text} is not a choice. Use {choices}.', {
            text: quoted(text),
            choices: listed(options, 'or'),
          }),
        );
  },
  format: String,
});

/** Names or cards: one to a line in the form, and as in `card=Ana&card=Bo` in a link. */
export const listOf = (noun: Noun, control: Omit<Control, 'kind'>): Param<readonly string[]> => ({
  fallback: [],
  parse: (text) => checkNames(text.split('\n'), noun),
  format: (items) => items.join('\n'),
  repeated: { name: noun, parse: (items) => checkNames(items, noun), format: (items) => items },
  control: { kind: 'lines', ...control },
});
