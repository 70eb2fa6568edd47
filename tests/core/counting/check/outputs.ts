// Outputs of the kinds that learners' public programs print, in invented wording.

/** A right game's output, with its link. */
export const RIGHT = [
  [
    'map of seat to numbers',
    'count?players=5&to=15',
    '{1=>[1, 6, 8, 12], 2=>[2, 7], 3=>[3, 11], 4=>[4, 10, 14], 5=>[5, 9, 13, 15]}\n',
  ],
  [
    'numbers under seat headings',
    'count?players=5&to=15',
    'seat 1 called:\n"1 +"\n"6 +"\n"8 +"\n"12 +"\n\nseat 2 called:\n"2 +"\n"7 TURN +"\n\nseat 3 called:\n"3 +"\n"11 HOP +"\n\nseat 4 called:\n"4 +"\n"10 +"\n"14 TURN +"\n\nseat 5 called:\n"5 +"\n"9 +"\n"13 +"\n"15 +"\n\n',
  ],
  [
    'four numbers a line',
    'count?players=5&to=15',
    'kid 1 calls 1, slot is 0, heading is 1\nkid 2 calls 2, slot is 1, heading is 1\nkid 3 calls 3, slot is 2, heading is 1\nkid 4 calls 4, slot is 3, heading is 1\nkid 5 calls 5, slot is 4, heading is 1\nkid 1 calls 6, slot is 0, heading is 1\nkid 2 calls 7, slot is 1, heading is 1\nkid 1 calls 8, slot is 0, heading is -1\nkid 5 calls 9, slot is 4, heading is -1\nkid 4 calls 10, slot is 3, heading is -1\nkid 3 calls 11, slot is 2, heading is -1\nkid 1 calls 12, slot is 0, heading is -1\nkid 5 calls 13, slot is 4, heading is -1\nkid 4 calls 14, slot is 3, heading is -1\nkid 5 calls 15, slot is 4, heading is 1\n',
  ],
  [
    'line starts with direction',
    'count?players=5&to=15',
    "Left - Seat:  1 - Call: 1\nLeft - Seat:  2 - Call: 2\nLeft - Seat:  3 - Call: 3\nLeft - Seat:  4 - Call: 4\nLeft - Seat:  5 - Call: 5\nLeft - Seat:  1 - Call: 6\nLeft - Seat:  2 - Call: 7\n      Turning round\nRight - Seat:  1 - Call: 8\nRight - Seat:  5 - Call: 9\nRight - Seat:  4 - Call: 10\nRight - Seat:  3 - Call: 11\n      Seat 2 passed over\nRight - Seat:  1 - Call: 12\nRight - Seat:  5 - Call: 13\nRight - Seat:  4 - Call: 14\n      Turning round\n\n   Seat '5' ends on Call: 15\n",
  ],
  [
    'debug number before map',
    'count?players=5&to=15',
    '5\nnil\n{1=>1, 2=>2, 3=>3, 4=>4, 5=>5, 6=>1, 7=>2, 8=>1, 9=>5, 10=>4, 11=>3, 12=>1, 13=>5, 14=>4, 15=>5}\n',
  ],
  [
    'several games',
    'count?players=5&to=15',
    ' == New round, 5 seats, up to 15 ==\nKid 1 called 1\nKid 2 called 2\nKid 3 called 3\nKid 4 called 4\nKid 5 called 5\nKid 1 called 6\nKid 2 called 7\nKid 1 called 8\nKid 5 called 9\nKid 4 called 10\nKid 3 called 11\nKid 1 called 12\nKid 5 called 13\nKid 4 called 14\nKid 5 called 15\n == Done ==\n == New round, 2 seats, up to 8 ==\nKid 1 called 1\nKid 2 called 2\nKid 1 called 3\nKid 2 called 4\nKid 1 called 5\nKid 2 called 6\nKid 1 called 7\nKid 2 called 8\n == Done ==\n',
  ],
  [
    'several final answers',
    'count',
    'kid 1 ends the round, at 100\nkid 4 ends the round, at 1000\n',
  ],
  ['another number in the final sentence', 'count', 'With 10 players, player 1 says 100\n'],
  [
    'a heading with a number',
    'count?players=5&to=15',
    'Speakers for 5 players: 1, 2, 3, 4, 5, 1, 2, 1, 5, 4, 3, 1, 5, 4, 5\n',
  ],
  [
    'named values',
    'count?players=5&to=15',
    'count=1 direction=1 player=1\ncount=2 direction=1 player=2\ncount=3 direction=1 player=3\ncount=4 direction=1 player=4\ncount=5 direction=1 player=5\ncount=6 direction=1 player=1\ncount=7 direction=1 player=2\ncount=8 direction=-1 player=1\ncount=9 direction=-1 player=5\ncount=10 direction=-1 player=4\ncount=11 direction=-1 player=3\ncount=12 direction=-1 player=1\ncount=13 direction=-1 player=5\ncount=14 direction=-1 player=4\ncount=15 direction=1 player=5\n',
  ],
  [
    'some lines start with a remark',
    'count?players=5&to=15',
    'Player 1 says 1\nPlayer 2 says 2\nPlayer 3 says 3\nPlayer 4 says 4\nPlayer 5 says 5\nPlayer 1 says 6\nReverse! Player 2 says 7\nPlayer 1 says 8\nPlayer 5 says 9\nPlayer 4 says 10\nPlayer 3 says 11\nPlayer 1 says 12\nPlayer 5 says 13\nReverse! Player 4 says 14\nPlayer 5 says 15\n',
  ],
  [
    'two players share a name',
    'count?name=Ana&name=Sam&name=Bo&name=Sam&to=20',
    'Ana says 1\nSam says 2\nBo says 3\nSam says 4\nAna says 5\nSam says 6\nBo says 7\nSam says 8\nAna says 9\nSam says 10\nBo says 11\nAna says 12\nSam says 13\nBo says 14\nSam says 15\nAna says 16\nSam says 17\nBo says 18\nSam says 19\nAna says 20\n',
  ],
];

export const NOT_OUTPUT = [
  ['an error message', 'game.rb:37: syntax error, a block is never closed\n'],
  [
    'a stack trace',
    "game.rb:43:in `block in play': no such name `seat' (NameError)\n\tfrom game.rb:38:in `each'\n\tfrom game.rb:38:in `play'\n\tfrom game.rb:59:in `<main>'\n",
  ],
  [
    'the program, not its output',
    'seat = 0\nway = 1\nfor k in range(1, 101):\n    if k % 7 == 0:\n        way = -way\n    seat = (seat + way * (2 if k % 11 == 0 else 1)) % 10\nprint(seat + 1)\n',
  ],
];

/** Five players count to 15, and each says one less than they should. */
export const FROM_ZERO =
  'Player 1 says 0\nPlayer 2 says 1\nPlayer 3 says 2\nPlayer 4 says 3\nPlayer 5 says 4\nPlayer 1 says 5\nPlayer 2 says 6\nPlayer 1 says 7\nPlayer 5 says 8\nPlayer 4 says 9\nPlayer 3 says 10\nPlayer 1 says 11\nPlayer 5 says 12\nPlayer 4 says 13\nPlayer 5 says 14\n';

/** A faulty program in the classic game: its first wrong number, its causes, and its seats. */
export const WRONG = [
  [
    'a seat below 1 becomes the last, and one past the last becomes 1',
    56,
    ['skip-across-join'],
    `1 2 3 4 5 6 7 6 5 4 3 1 10 9 10 1 2 3 4 5 6 5 3 2 1 10 9 8 9 10 1 2 3 5 6 5 4 3 2 1 10 9
    10 1 3 4 5 6 7 6 5 4 3 2 1 10 1 2 3 4 5 6 7 6 5 4 2 1 10 9 10 1 2 3 4 5 6 4 3 2 1 10 9 8 9
    10 1 2 4 5 6 5 4 3 2 1 10 9 10 1`,
  ],
  [
    'it wraps only on exactly 0 going back, or one past the last going forward',
    56,
    ['exact-wrap-by-direction'],
    `1 2 3 4 5 6 7 6 5 4 3 1 10 9 10 1 2 3 4 5 6 5 3 2 1 10 9 8 9 10 1 2 3 5 6 5 4 3 2 1 10 9
    10 1 3 4 5 6 7 6 5 4 3 2 1 -1 0 1 2 3 4 5 6 5 4 3 1 10 9 8 9 10 1 2 3 4 5 3 2 1 10 9 8 7 8
    9 10 1 3 4 5 4 3 2 1 10 9 8 9 1`,
  ],
  [
    'it wraps past the last seat, but not below 1',
    13,
    ['negative-remainder', 'never-wraps', 'no-wrap-below'],
    `1 2 3 4 5 6 7 6 5 4 3 1 0 -1 0 1 2 3 4 5 6 5 3 2 1 0 -1 -2 -1 0 1 2 3 5 6 5 4 3 2 1 0 -1 0
    1 3 4 5 6 7 6 5 4 3 2 1 -1 0 1 2 3 4 5 6 5 4 3 1 0 -1 -2 -1 0 1 2 3 4 5 3 2 1 0 -1 -2 -3
    -2 -1 0 1 3 4 5 4 3 2 1 0 -1 -2 -1 1`,
  ],
  [
    'a skip always goes clockwise',
    12,
    ['skips-clockwise'],
    `1 2 3 4 5 6 7 6 5 4 3 5 4 3 4 5 6 7 8 9 10 9 1 10 9 8 7 6 7 8 9 10 1 3 4 3 2 1 10 9 8 7 8
    9 1 2 3 4 5 4 3 2 1 10 9 1 2 3 4 5 6 7 8 7 6 5 7 6 5 4 5 6 7 8 9 10 1 3 2 1 10 9 8 7 8 9
    10 1 3 4 5 4 3 2 1 10 9 8 9 1`,
  ],
  [
    'direction = -1',
    15,
    ['reverses-once', 'never-turns-back'],
    `1 2 3 4 5 6 7 6 5 4 3 1 10 9 8 7 6 5 4 3 2 1 9 8 7 6 5 4 3 2 1 10 9 7 6 5 4 3 2 1 10 9 8 7
    5 4 3 2 1 10 9 8 7 6 5 3 2 1 10 9 8 7 6 5 4 3 1 10 9 8 7 6 5 4 3 2 1 9 8 7 6 5 4 3 2 1 10
    9 7 6 5 4 3 2 1 10 9 8 7 5`,
  ],
  [
    'number == 7',
    15,
    ['reverses-once', 'never-turns-back'],
    `1 2 3 4 5 6 7 6 5 4 3 1 10 9 8 7 6 5 4 3 2 1 9 8 7 6 5 4 3 2 1 10 9 7 6 5 4 3 2 1 10 9 8 7
    5 4 3 2 1 10 9 8 7 6 5 3 2 1 10 9 8 7 6 5 4 3 1 10 9 8 7 6 5 4 3 2 1 9 8 7 6 5 4 3 2 1 10
    9 7 6 5 4 3 2 1 10 9 8 7 5`,
  ],
  [
    'it reverses on multiples of 6',
    7,
    ['reverse-divisor-low'],
    `1 2 3 4 5 6 5 4 3 2 1 9 10 1 2 3 4 5 4 3 2 1 9 8 9 10 1 2 3 4 3 2 1 9 8 7 8 9 10 1 2 3 2 1
    9 8 7 6 7 8 9 10 1 2 1 9 8 7 6 5 6 7 8 9 10 1 9 8 7 6 5 4 5 6 7 8 9 1 10 9 8 7 6 5 6 7 8 9
    1 2 1 10 9 8 7 6 7 8 9 1`,
  ],
  [
    'two at once: else-if, and the last seat printed as 0',
    13,
    ['modulo-zero', 'else-if'],
    `1 2 3 4 5 6 7 6 5 4 3 1 0 9 0 1 2 3 4 5 6 5 3 2 1 0 9 8 9 0 1 2 3 5 6 5 4 3 2 1 0 9 0 1 3
    4 5 6 7 6 5 4 3 2 1 9 0 1 2 3 4 5 6 5 4 3 1 0 9 8 9 0 1 2 3 4 5 4 3 2 1 0 9 8 9 0 1 2 4 5
    6 5 4 3 2 1 0 9 0 2`,
  ],
];
