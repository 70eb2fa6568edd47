import fc from 'fast-check';

/** The game as a beginner writes it, apart from the checker's own model. `slips` names its faults. */
export function play({ players, to, reverse, skip }, slips = []) {
  const has = (slip) => slips.includes(slip);
  const turns = [];
  let [seat, way, hop] = [1, 1, 1];
  const first = has('count from 0') ? 0 : has('count from 2') ? 2 : 1;
  const last = to - Number(has('stops early') || first === 0) + Number(has('stops late'));

  for (let number = first; number <= last; number++) {
    const tested = has('rules first') ? number + 1 : number;
    let reverses = tested % (has('other divisor') ? reverse + 1 : reverse) === 0;
    let skips = tested % skip === 0;
    if (has('only itself')) reverses = tested === reverse;
    if (has('exchanged')) [reverses, skips] = [skips, reverses];
    if (has('no reversing')) reverses = false;
    if (has('no skipping') || (has('else if') && reverses)) skips = false;
    const turn = { number, seat: seat - Number(has('seats from 0')), way, reverses, skips };

    if (has('one turn back')) way = reverses ? -1 : 1;
    else if (reverses) way = has('never back') ? -1 : -way;
    hop = skips || (has('hop stays') && hop === 2) ? 2 : 1;
    seat += has('clockwise skip') && skips ? 2 : way * hop;

    if (has('clamps')) seat = seat < 1 ? players : seat > players ? 1 : seat;
    else if (has('exact')) seat = seat === 0 ? players : seat === players + 1 ? 1 : seat;
    else if (has('one end')) seat = seat > players ? seat - players : seat;
    else if (has('% gives 0')) seat = (seat + 2 * players) % players;
    else if (has('% goes negative')) seat = ((seat - 1) % players) + 1;
    else if (!has('no wrap')) seat = ((seat - 1 + 2 * players) % players) + 1;
    turns.push({ ...turn, next: seat });
  }
  return turns;
}

/** The wrong options of each choice that a program makes. */
export const SLIPS = [
  ['rules first'],
  ['only itself', 'other divisor', 'exchanged'],
  ['one turn back', 'never back', 'no reversing'],
  ['hop stays', 'clockwise skip', 'else if', 'no skipping'],
  ['no wrap', 'one end', 'clamps', 'exact', '% gives 0', '% goes negative'],
  ['seats from 0', 'count from 0', 'count from 2', 'stops early', 'stops late'],
];

export const slips = fc
  .subarray(SLIPS, { maxLength: 2 })
  .chain((choices) => fc.tuple(...choices.map((options) => fc.constantFrom(...options))));

/** Leaves some turns out, or puts a word in their place. The first and the last always show. */
export const omissions = fc
  .tuple(
    fc.constantFrom(
      ({ reverses }) => reverses,
      ({ skips }) => skips,
      ({ reverses, skips }) => reverses || skips,
      ({ number }) => number === 9,
    ),
    fc.constantFrom(undefined, 'Reverse!', '*clap*'),
  )
  .map(
    ([hides, word]) =>
      (turns) =>
        turns.map((turn, index) => ({
          ...turn,
          word,
          hidden: index > 0 && index < turns.length - 1 && hides(turn),
        })),
  );

const COLUMNS = {
  player: ({ seat }) => seat,
  number: ({ number }) => number,
  way: ({ way }) => way,
  slot: ({ seat }) => seat - 1,
  next: ({ next }) => next,
  rest: ({ number }, { skip }) => number % skip,
  side: ({ way }) => (way > 0 ? 'left' : 'right'),
};

const columns = fc
  .subarray(['way', 'slot', 'next', 'rest', 'side'], { maxLength: 2 })
  .chain((extra) =>
    fc.shuffledSubarray(['player', 'number', ...extra], { minLength: 2 + extra.length }),
  );

const rows = fc.constantFrom(
  (cells) => cells.map(([key, value]) => `${key} ${value}`).join(', '),
  (cells) => cells.map(([key, value]) => `${key}=${value}`).join(' '),
  (cells) => cells.map(([key, value]) => `${key}: ${value}`).join('\n'),
  (cells) => cells.map(([, value]) => value).join('\t'),
  (cells) => cells.map(([, value]) => value).join(','),
  (cells) => `| ${cells.map(([, value]) => String(value).padStart(4)).join(' | ')} |`,
  (cells) => JSON.stringify(Object.fromEntries(cells), null, 2),
);

const remarks = fc.constantFrom(
  (line) => line,
  (line, { reverses }) => (reverses ? `Reverse! ${line}` : line),
  (line, { skips, number }) => (skips ? `${line} (skip on ${number})` : line),
  (line, { reverses, number }) => (reverses ? `${line}\n  ${number} turns it round` : line),
  (line, { skips, seat, way }) => (skips ? `${line}\nplayer ${seat + way} is skipped` : line),
  (line, { skips, seat, number }) =>
    skips ? `player ${seat} will skip at ${number}\n${line}` : line,
);

/** A turn that a program leaves out has no line, or only its `word`. */
const linesOf = (turns, line) =>
  turns.flatMap((turn) => (turn.hidden ? (turn.word ?? []) : line(turn))).join('\n');

const inLines = fc.tuple(columns, rows, remarks).map(
  ([keys, row, remark]) =>
    (turns, setup) =>
      linesOf(turns, (turn) =>
        remark(row(keys.map((key) => [key, COLUMNS[key](turn, setup)])), turn),
      ),
);

const inSentences = fc.tuple(fc.constantFrom('says', 'shouts'), remarks).map(
  ([verb, remark]) =>
    (turns) =>
      linesOf(turns, (turn) =>
        remark(`Player ${turn.seat} ${turn.reverses ? verb : 'says'} ${turn.number}`, turn),
      ),
);

const inOneLine = fc
  .constantFrom(
    ({ number, seat }) => `${number}: ${seat}`,
    ({ number, seat }) => `"${number}"=>${seat}`,
    ({ number, seat }) => `(${seat}, ${number})`,
    ({ number, seat }) => `{"seat":${seat},"said":${number}}`,
  )
  .map((item) => (turns) => `{${linesOf(turns, item).replaceAll('\n', ', ')}}`);

const bySeat = fc
  .constantFrom(
    (seat, said) => `${seat}=>[${said.join(', ')}], `,
    (seat, said) => `Player ${seat}: ${said.join(' ')}\n`,
    (seat, said) => `Seat ${seat} spoke ${said.length} times: ${said.join(', ')}\n`,
    (seat, said) => `Player ${seat}\n${said.map((number) => `  said ${number}\n`).join('')}\n`,
  )
  .map(
    (group) => (turns) =>
      [...new Set(turns.map(({ seat }) => seat))]
        .toSorted((a, b) => a - b)
        .map((seat) =>
          group(
            seat,
            turns.filter((turn) => turn.seat === seat && !turn.hidden).map(({ number }) => number),
          ),
        )
        .join(''),
  );

const seatsAlone = fc.tuple(fc.constantFrom(' ', ', ', '\n', ' -> ', '\nPlayer ')).map(
  ([joint]) =>
    (turns) =>
      (joint.includes('P') ? 'Player ' : '') + turns.map(({ seat }) => seat).join(joint),
);

const headings = fc.constantFrom(
  () => '',
  ({ players, to }) => `${players} players count to ${to}\n`,
  ({ players, to }) => `How many players? ${players}\nCount to? ${to}\n`,
  ({ players }) =>
    `Players: [${Array.from({ length: players }, (_, index) => index + 1).join(', ')}]\n`,
  () => '$ python3 game2.py\n=== Game 1 ===\n',
);

const endings = fc.constantFrom(
  () => '',
  () => '\nNone\n',
  ({ seat }) => `\nThe winner is player ${seat}\n`,
  ({ seat, number }) => `\nPlayer ${seat} says ${number}\n`,
  () => '\nDone in 0.02 s\nProcess finished with exit code 0\n',
);

const framed = (bodies) =>
  fc.tuple(headings, bodies, endings).map(
    ([heading, body, ending]) =>
      (turns, setup) =>
        heading(setup) + body(turns, setup) + ending(turns.at(-1)),
  );

/** Ways to print a game with its count, and without. */
export const countedLayouts = framed(
  fc.oneof({ arbitrary: inLines, weight: 3 }, inSentences, inOneLine, bySeat),
);
export const plainLayouts = framed(seatsAlone);
