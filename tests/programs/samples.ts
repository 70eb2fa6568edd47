import { readFileSync } from 'node:fs';

/**
 * Model-written programs in the styles of beginners. A file's name ends with its problem or puzzle.
 * In its source, the comment `astray` marks the faulty line, and `stops` the line of an error.
 */
const RIGHT = `deque_2164.py rebound_input_2161.py eof_10935.py by_index_1158.py linked_2164.py
  formula_2164.py top_at_end_2161.py shift_2161.js readline_10935.js head_index_2164.js
  linked_2164.js circle_1158.js storage_2164.js recursion_2164.js
  turns_count.py answer_count.py joined_count.js timer_count.js
  text_colors.py function_colors.py swaps_colors.js`;

const WRONG = `insert_2161.py swapped_10935.py short_2164.py rotate_1158.py brackets_2161.py
  empty_pop_2164.py endless_2164.py uncalled_2164.py lost_2161.js nested_2161.js splice_1158.js
  head_stuck_2161.js typo_2164.js
  elif_count.py no_turning_back_count.py negative_count.js from_zero_count.js
  pop_first_colors.py count_off_colors.py first_match_colors.js`;

const LINKS = { count: 'count', colors: 'colors?deck=0120323' };

export function sample(file: string, right = RIGHT.includes(file)) {
  const source = readFileSync(`tests/programs/samples/${file}`, 'utf8');
  const [, task, ending] = /_([^_]+)\.(\w+)$/.exec(file);
  const lineWith = (mark) => source.split('\n').findIndex((line) => line.endsWith(mark)) + 1;
  return {
    file,
    source,
    right,
    language: ending === 'py' ? 'python' : 'javascript',
    link: LINKS[task] ?? 'throw?n=7',
    problem: task in LINKS ? undefined : task,
    input: task === '10935' ? '7\n10\n1\n6\n0\n' : undefined,
    keepsDeck: !/^(formula|recursion|uncalled)/.test(file),
    astray: lineWith(' astray') || undefined,
    stops: lineWith(' stops') || undefined,
  };
}

export const samples = [
  ...RIGHT.split(/\s+/).map((file) => sample(file, true)),
  ...WRONG.split(/\s+/).map((file) => sample(file, false)),
];
