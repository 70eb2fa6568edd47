// A trace's variables, read as the lists and numbers among which a deck or a seat is sought.
import { t } from '../messages/t';
import { isList, replay } from './history';
import type { ProgramTrace, Variable } from './trace';

/** A variable's value from one step on. */
export interface State<T> {
  step: number;
  value: T;
}

export interface Timeline<T> {
  name: string;
  states: State<T>[];
}

export function labelOf({ scope, name }: Pick<Variable, 'scope' | 'name'>): string {
  // Translators: a variable and the function that it belongs to, as in “deck in main”.
  return scope ? t('{variable} in {scope}', { variable: name, scope }) : name;
}

const QUOTED = /^(['"])(.*)\1$/;

/** The cards that a value could be: a list's items, or a text's words or else its characters. */
function cardsIn(value: string | readonly string[]): string[] | undefined {
  if (isList(value)) return value.map((item) => (/^['"]/.test(item) ? item.slice(1, -1) : item));
  const text = QUOTED.exec(value)?.[2];
  return text === undefined ? undefined : text.includes(' ') ? text.split(' ') : Array.from(text);
}

function timelines<T>(
  trace: ProgramTrace,
  read: (value: string | readonly string[]) => T | undefined,
): Timeline<T>[] {
  return trace.variables
    .map((variable) => ({
      name: labelOf(variable),
      states: replay(variable.changes).flatMap(({ step, value: raw }) => {
        const value = raw === null ? undefined : read(raw);
        return value === undefined ? [] : [{ step, value }];
      }),
    }))
    .filter(({ states }) => states.length > 0);
}

/** The lists of a trace. Texts count as lists only if asked for. */
export const listsIn = (trace: ProgramTrace, withTexts = false): Timeline<string[]>[] =>
  timelines(trace, (value) => (withTexts || isList(value) ? cardsIn(value) : undefined));

export const numbersIn = (trace: ProgramTrace): Timeline<number>[] =>
  timelines(trace, (value) =>
    !isList(value) && /^-?\d+$/.test(value) ? Number(value) : undefined,
  );
