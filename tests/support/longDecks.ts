/** Decks with very long runs. Their values come from two earlier prototypes of the skipping method. */

/** 000112233…, the first deck with the longest cycle of an even number of cards. */
export const pairs = (count: number) =>
  Array.from({ length: count }, (_, place) => String(Math.max(0, place - 1) >> 1));

export const PAIRS_104 = pairs(104);
export const PAIRS_104_AT_1E15 =
  '2,1,3,1,2,4,3,5,4,6,5,7,6,8,7,9,8,10,9,11,10,12,11,13,12,14,13,15,14,17,15,16,20,16,17,18,19,18,21,19,20,22,21,25,22,23,24,23,26,24,25,28,26,27,29,27,28,31,29,30,33,30,31,32,40,32,33,34,35,34,36,35,37,36,38,37,39,38,42,39,40,41,45,41,42,43,44,43,46,44,45,47,46,0,47,48,49,48,0,49,0,50,50,51';

export const PAST_2_53 =
  '0,1,2,2,2,1,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,14,14,15,15,16,16,17,17,18,18,19,19,20,20,21,21,22,22,23,23,24,24,25,25,26,26,27,27,28,28,29,29,30,30,31,31,32,32,33,33,34,34,35,35,36,36,37,37,38,38,39,39,40,40,41,41,42,42,43,43,44,44,45,45,46,46,47,47,48,48,49,49,50,50,51,51'.split(
    ',',
  );

/** The most moves that cannot be skipped, of any deck known. */
export const HARDEST =
  '0,1,2,3,4,5,6,7,8,9,10,10,11,12,13,14,6,15,16,5,17,18,19,9,20,21,22,23,24,3,25,26,6,26,22,27,0,28,9,29,30,22,12,1,24,6,31,32,33,5,1,6,11,22,9,9,14,34,35,24,10,12,14,25,11,17,35,35,25,4,17,36,0,37,4,1,3,26,38,15,13,20,38,7,2,30,28,39,16,8,31,27,18,37,36,19,34,29,23,32,39,21,33,40'.split(
    ',',
  );

export const CASES = [
  { name: 'a layer over one color', deck: Array.from('011'), transient: 0n, cycle: 2n },
  { name: 'a base above a still card', deck: Array.from('012123'), transient: 0n, cycle: 4n },
  { name: '52 cards in pairs', deck: pairs(52), transient: 83886078n, cycle: 33554432n },
  {
    name: '104 cards in pairs',
    deck: PAIRS_104,
    transient: 5629499534213118n,
    cycle: 2251799813685248n,
  },
  {
    name: '104 cards past 2^53',
    deck: PAST_2_53,
    transient: 7881299347898360n,
    cycle: 2251799813685248n,
  },
  {
    name: 'the hardest 104 cards',
    deck: HARDEST,
    transient: 10808516763143n,
    cycle: 1099511627776n,
  },
];
