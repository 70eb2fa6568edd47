import { t } from '../../messages/t';
import type { Mistake } from './mistakes';
import type { Rules } from './rules';

export interface MistakeNote {
  title: string;
  cause: string;
  /** The faulty lines and their fix, in JavaScript. */
  faulty: string;
  fix: string;
}

/** The line that brings any seat back into the circle. */
export const wrapLine = (players: number): string =>
  `seat = (seat - 1 + 2 * ${players}) % ${players} + 1;`;

/** Explains each mistake. Seats count from 1 unless a line says otherwise. */
export function mistakeNotes({ players }: Rules): Record<Mistake, MistakeNote> {
  const wrap = wrapLine(players);
  const rulesFirst = 'applyRules(number); moveSeat(); say(number);';
  const sayFirst = 'say(number); applyRules(number); moveSeat();';
  return {
    'skip-across-join': {
      // Translators: a mistake in a program. The join is where the last seat meets the first.
      title: t('Skip across the join'),
      cause: t(
        'It turns any seat below 1 into {players}, and any seat above {players} into 1. So a skip between the last seat and the first falls one seat short.',
        { players },
      ),
      faulty: `if (seat < 1) seat = ${players};\nif (seat > ${players}) seat = 1;`,
      fix: `if (seat < 1) seat += ${players};\nif (seat > ${players}) seat -= ${players};`,
    },
    'too-early-and-lost': {
      // Translators: a mistake in a program. It applies the rules too early, and leaves the circle.
      title: t('Too early, and lost'),
      cause: t(
        'It applies the rules before a number is said. It also brings only two seat numbers back into the circle, and a turn too late.',
      ),
      faulty: `if (seat === ${players + 1}) seat = 1;\nif (seat === -1) seat = ${players};\n${rulesFirst}`,
      fix: `${sayFirst}\n${wrap}`,
    },
    'stuck-skip': {
      // Translators: a mistake in a program. Once it has skipped a player, it always skips.
      title: t('Stuck skip'),
      cause: t(
        'After its first skip, it skips on every turn. It also never brings the seat back into the circle.',
      ),
      faulty: 'if (skips(number)) skipping = true;',
      fix: `skipping = skips(number);\n${wrap}`,
    },
    'no-seat-zero': {
      // Translators: a mistake in a program. It forgets that the seat can become 0.
      title: t('No seat zero'),
      cause: t(
        'It brings the seat back into the circle with a list of cases, and the list forgets 0.',
      ),
      faulty: `const wraps = { ${players + 1}: 1, ${players + 2}: 2, "-1": ${players}, "-2": ${players - 1} };\nseat = wraps[seat] ?? seat;`,
      fix: wrap,
    },
    'too-early': {
      // Translators: a mistake in a program. It applies the rules too early.
      title: t('Too early'),
      cause: t('It applies the rules before a number is said, but they act after it.'),
      faulty: rulesFirst,
      fix: sayFirst,
    },
    'modulo-zero': {
      // Translators: a mistake in a program. A remainder gives 0 for the last seat.
      title: t('Modulo zero'),
      cause: t(
        'It prints the remainder of the seat divided by {players}, so player {players} shows as 0.',
        { players },
      ),
      faulty: `seat = (seat + 2 * ${players}) % ${players};`,
      fix: wrap,
    },
    'negative-remainder': {
      title: t('Negative remainder'),
      cause: t(
        'It takes a remainder with %, which keeps the minus sign in JavaScript, Java and C++.',
      ),
      faulty: `seat = (seat - 1) % ${players} + 1;`,
      fix: wrap,
    },
    'forgets-direction': {
      title: t('Forgets the direction'),
      cause: t('It goes backward for one turn only, but a reversal lasts until the next one.'),
      faulty: 'way = reverses(number) ? -1 : 1;',
      fix: 'if (reverses(number)) way = -way;',
    },
    'else-if': {
      // Translators: a mistake in a program, named after the code “else if”.
      title: t('Else if'),
      cause: t('It drops the skip when a number also reverses, but both rules apply.'),
      faulty: 'if (reverses(number)) way = -way;\nelse if (skips(number)) hop = 2;',
      fix: 'if (reverses(number)) way = -way;\nif (skips(number)) hop = 2;',
    },
  };
}
