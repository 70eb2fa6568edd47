import { t, type Text } from '../messages/t';

export interface Starter {
  /** `empty`, `solution`, or a mistake's name. */
  id: string;
  kind: 'empty' | 'solution' | 'mistake';
  /** A mistake's title gives its symptom, and leaves its cause to be found. */
  title: string;
  source: string;
}

/** A mistake, as an edit that makes it in the solution of either language. */
export interface Bug {
  id: string;
  title: Text;
  spoil(solution: string): string;
}

/** The starters of a puzzle, without the mistakes for which this solution has no place. */
export function listStarters(empty: string, solution: string, bugs: Bug[]): Starter[] {
  const mistakes = bugs.map((bug): Starter => ({
    id: bug.id,
    kind: 'mistake',
    title: bug.title(),
    source: bug.spoil(solution),
  }));
  return [
    { id: 'empty', kind: 'empty', title: t('An empty program'), source: empty },
    { id: 'solution', kind: 'solution', title: t('The solution'), source: solution },
    ...mistakes.filter(({ source }) => source !== solution),
  ];
}

/** How the starters in JavaScript begin. */
export const READ_INPUT = 'const input = require("fs").readFileSync(0, "utf8");';
