/** A link whose tab has a telling picture, its last step, and the words that give its answer away. */
export const PUZZLES = [
  ['throw?n=11&view=why', 19, /\b6 remain|leaves 6|[Cc]ard 6|place 6|= 6\b/],
  ['count?to=19', 19, /says 19(?! ?\?)|1, 2, 3, 4\. /],
  ['colors?deck=0120323&view=layers', 8, /step 8|of 8|= 8|head, led by/],
];
export const COMING_MOVE = /Next,|is next|last \d|move-arrow/;
