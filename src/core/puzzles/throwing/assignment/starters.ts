import { t } from '../../../messages/t';
import type { Task } from '../../../programs/assignment';
import { commentIn, type ProgramLanguage } from '../../../programs/languages';
import { type Bug, listStarters, READ_INPUT, type Starter } from '../../../programs/starters';
import { judgedDeck } from '../judge';
import type { ThrowSetup } from '../setup';
import { program } from '../solution';

/** For each problem: how a program starts, and how it prints a deal. */
type Parts = Record<string, [reading: string, printing: string]>;

const PYTHON: Parts = {
  10935: [
    'while (n := int(input())) != 0:\n  cards = list(range(1, n + 1))',
    `  *thrown, last = deal(cards)
  print("Discarded cards:" + ",".join(f" {card}" for card in thrown))
  print("Remaining card:", last)`,
  ],
  2161: ['n = int(input())\ncards = list(range(1, n + 1))', 'print(*deal(cards))'],
  2164: ['n = int(input())\ncards = list(range(1, n + 1))', 'print(deal(cards)[-1])'],
  1158: [
    'n, k = map(int, input().split())\ncards = list(range(1, n + 1))',
    'print("<" + ", ".join(map(str, deal(cards))) + ">")',
  ],
};

const CARDS = 'const cards = Array.from({ length: n }, (_, i) => i + 1);';

const JAVASCRIPT: Parts = {
  10935: [
    `${READ_INPUT}\nfor (const n of input.trim().split(/\\s+/).map(Number)) {\n  if (n === 0) break;\n  ${CARDS}`,
    `  const thrown = deal(cards);
  const last = thrown.pop();
  console.log("Discarded cards:" + thrown.map((card) => " " + card).join(","));
  console.log("Remaining card: " + last);`,
  ],
  2161: [
    `${READ_INPUT}\nconst n = Number(input);\n${CARDS}`,
    'console.log(deal(cards).join(" "));',
  ],
  2164: [`${READ_INPUT}\nconst n = Number(input);\n${CARDS}`, 'console.log(deal(cards).at(-1));'],
  1158: [
    `${READ_INPUT}\nconst [n, k] = input.split(" ").map(Number);\n${CARDS}`,
    'console.log("<" + deal(cards).join(", ") + ">");',
  ],
};

/** A rhyme's listing moves a card under for each word but the last, as 1158 does for each count. */
const withCount = (listing: string): string =>
  listing
    .replace(/^.*rhyme = .*\n/, '')
    .replace('word in rhyme[:-1]', '_ in range(k - 1)')
    .replace('const word of rhyme.slice(0, -1)', 'let i = 1; i < k; i++');

/** The function `deal` from beside the stage, without the line that makes its cards. */
function dealing({ setup, problem }: Task<ThrowSetup>, language: ProgramLanguage): string {
  const own = { ...setup, labels: [], stacked: false };
  const deck = problem ? { ...judgedDeck(setup.n), rhyme: problem === '1158' ? 'count' : '' } : own;
  const lines = program(deck, language).lines.slice(1);
  const listing = lines.map(({ text }) => text).join('\n');
  return (problem === '1158' ? withCount(listing) : listing).trim();
}

const BUGS: Bug[] = [
  {
    id: 'not-at-bottom',
    title: () => t('Bug hunt: the order goes wrong'),
    spoil: (code) =>
      code
        .replace('deck.append(deck.popleft())', 'deck.insert(-1, deck.popleft())')
        .replace('deck.push(deck.shift())', 'deck.splice(-1, 0, deck.shift())'),
  },
  {
    id: 'moves-swapped',
    title: () => t('Bug hunt: the wrong card comes out first'),
    spoil: (code) => code.replace(/^( {4}out\.(?:append|push).*\n)( {4}deck\..*\n)/m, '$2$1'),
  },
  {
    id: 'deck-one-short',
    title: () => t('Bug hunt: a card never comes out'),
    spoil: (code) =>
      code.replace('range(1, n + 1)', 'range(1, n)').replace('length: n }', 'length: n - 1 }'),
  },
];

/** What else differs between the languages. */
const LANGUAGES: Record<ProgramLanguage, { parts: Parts; imports: string; loopEnd: string }> = {
  python: { parts: PYTHON, imports: 'from collections import deque\n\n', loopEnd: '' },
  javascript: { parts: JAVASCRIPT, imports: '', loopEnd: '}\n' },
};

export function starters(task: Task<ThrowSetup>, language: ProgramLanguage): Starter[] {
  const { parts, imports, loopEnd } = LANGUAGES[language];
  const [reading, printing] = parts[task.problem ?? '2161'];
  const [indent, closing] = task.problem === '10935' ? ['  ', loopEnd] : ['', ''];
  // Translators: a comment in a program, on one line.
  const hint = t('Deal the cards here.');
  return listStarters(
    `${reading}\n${indent}${commentIn(language)} ${hint}\n${closing}`,
    `${imports}${dealing(task, language)}\n\n${reading}\n${printing}\n${closing}`,
    BUGS,
  );
}
