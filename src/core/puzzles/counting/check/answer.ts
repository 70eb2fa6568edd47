import { clamp } from '../../../math';
import type { CountRun } from '../run';
import type { ReaderInput } from './reading';
import { isWord, type Token } from './tokens';

/** Drops one token for each of the values, since a line may repeat the set-up's numbers once. */
function without(tokens: Token[], values: number[]): Token[] {
  return values.reduce((left, value) => {
    const index = left.findIndex((token) => token.value === value && !token.named);
    return index < 0 ? left : left.toSpliced(index, 1);
  }, tokens);
}

/** The seat in a line whose other numbers are all from the set-up, as in “Player 3 says 100”. */
function seatIn({ setup, speakers }: CountRun, line: Token[]): Token | undefined {
  const { players, to, reverse, skip } = setup;
  // The seat may equal a set-up value, so try dropping all four values, then fewer.
  const [seat] =
    [[to, players, reverse, skip], [to, players], [to]]
      .map((values) => without(line, values))
      .find(({ length }) => length === 1) ??
    (line.length === 1 && line[0].value === speakers[to - 1] ? line : []);
  if (!seat || seat.value < -players || seat.value > 2 * players) return undefined;
  // Unless it follows “player” or “seat”, the number may be a heading's: “10 players count to 100”.
  const worded = !/^(player|seat)$/.test(seat.before) && isWord(seat.before + seat.after);
  const once = line.filter(({ value }) => value === players).length === 1;
  const doubtful = worded && once && !seat.named && seat.value === players;
  return doubtful && players !== speakers[to - 1] ? undefined : seat;
}

/** Reads an output that says only who ends the game, perhaps among headings and other games. */
export function readAnswer({ tokens, run }: ReaderInput): Token | undefined {
  const { to, reverse, skip } = run.setup;
  const numbers = tokens.filter(({ value }) => !Number.isNaN(value));
  const lines = [...new Set(numbers.map(({ line }) => line))];
  if (lines.length > clamp(to / 2, 2, 10)) return undefined;

  const answers = lines.flatMap((line) => {
    const printed = numbers.filter((token) => token.line === line);
    const seat = seatIn(run, printed);
    if (!seat) return [];
    // Prefer a line that has the last number, and a seat that is not also a rule's number.
    const isRule = [reverse, skip].includes(seat.value);
    return [
      { seat, strength: 2 * Number(printed.some(({ value }) => value === to)) - Number(isRule) },
    ];
  });
  const strongest = Math.max(...answers.map(({ strength }) => strength));
  const best = answers.filter(({ strength }) => strength === strongest).map(({ seat }) => seat);
  return best.every(({ value }) => value === best[0].value) ? best[0] : undefined;
}

const ANSWER_WORDS = /\b(answer|result|winner|wins|(last|final) (player|seat|speaker))\b/i;

/** The seats that lines after the game give as its answer. Not `sure` if a line may be a remark. */
export function answersAfter(
  { tokens, run }: ReaderInput,
  end: number,
  lines: string[],
): { seat: Token; sure: boolean }[] {
  const closing = tokens
    .slice(end + 1, end + 200)
    .filter(({ line, value }) => line > tokens[end].line && !Number.isNaN(value));
  return [...new Set(closing.map(({ line }) => line))].flatMap((line) => {
    const printed = closing.filter((token) => token.line === line);
    const seat = seatIn(run, printed);
    if (!seat || /\b(next|would|skip)/i.test(lines[line])) return [];
    const isPlayer = seat.named || /^(player|seat)$/.test(seat.before);
    const saysLast = printed.some((token) => token !== seat && token.value === run.setup.to);
    const sure = ANSWER_WORDS.test(lines[line])
      ? isPlayer || !isWord(seat.after)
      : isPlayer && saysLast;
    return sure || saysLast || !isWord(lines[line]) ? [{ seat, sure }] : [];
  });
}
