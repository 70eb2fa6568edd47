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
      title: 'Skip across the join',
      cause: `It turns any seat below 1 into ${players}, and any past ${players} into 1, so a skip across the join of the circle loses a place.`,
      faulty: `if (seat < 1) seat = ${players};\nif (seat > ${players}) seat = 1;`,
      fix: `if (seat < 1) seat += ${players};\nif (seat > ${players}) seat -= ${players};`,
    },
    'too-early-and-lost': {
      title: 'Too early, and lost',
      cause:
        'It applies the rules on the way to a number, and it wraps only two seats, a turn too late.',
      faulty: `if (seat === ${players + 1}) seat = 1;\nif (seat === -1) seat = ${players};\n${rulesFirst}`,
      fix: `${sayFirst}\n${wrap}`,
    },
    'stuck-skip': {
      title: 'Stuck skip',
      cause: 'It never clears its skip flag, so it hops two seats for good, and it never wraps.',
      faulty: 'if (skips(number)) skipping = true;',
      fix: `skipping = skips(number);\n${wrap}`,
    },
    'no-seat-zero': {
      title: 'No seat zero',
      cause: 'It wraps seats from a list of cases, and the list forgets 0.',
      faulty: `const wraps = { ${players + 1}: 1, ${players + 2}: 2, "-1": ${players}, "-2": ${players - 1} };\nseat = wraps[seat] ?? seat;`,
      fix: wrap,
    },
    'too-early': {
      title: 'Too early',
      cause: 'It applies the rules on the way to a number, but they act after it is said.',
      faulty: rulesFirst,
      fix: sayFirst,
    },
    'modulo-zero': {
      title: 'Modulo zero',
      cause: `It prints the seat modulo ${players}, so player ${players} shows as 0.`,
      faulty: `seat = (seat + 2 * ${players}) % ${players};`,
      fix: wrap,
    },
    'negative-remainder': {
      title: 'Negative remainder',
      cause: 'It wraps with %, which keeps the minus sign in JavaScript, Java and C++.',
      faulty: `seat = (seat - 1) % ${players} + 1;`,
      fix: wrap,
    },
    'forgets-direction': {
      title: 'Forgets the direction',
      cause: 'It goes backward for one turn only, but a reversal lasts until the next one.',
      faulty: 'way = reverses(number) ? -1 : 1;',
      fix: 'if (reverses(number)) way = -way;',
    },
    'else-if': {
      title: 'Else if',
      cause: 'It drops the skip when a number also reverses, but both rules apply.',
      faulty: 'if (reverses(number)) way = -way;\nelse if (skips(number)) hop = 2;',
      fix: 'if (reverses(number)) way = -way;\nif (skips(number)) hop = 2;',
    },
  };
}
