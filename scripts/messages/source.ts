// Finds the messages in the source: the first argument of each call of `t` or `rich`.
import { readdirSync, readFileSync } from 'node:fs';
import { type ESTree, parseSync, Visitor } from 'vite';

export interface Message {
  english: string;
  context?: string;
  /** From a comment above the call that starts with “Translators:”. */
  note?: string;
  /** Where the English stands in its file. */
  start: number;
  end: number;
  call: ESTree.CallExpression;
}

export const PROOF = 'docs/cycles.md';

/** The manual has the only copy of the proof. As a module, it has a message for each paragraph. */
export function proofModule(): string {
  const proof = readFileSync(PROOF, 'utf8').split('<!-- proof -->')[1];
  const calls = proof
    .trim()
    .split('\n\n')
    .map((block) => block.replace(/ +/g, ' ').replace(/-{4,}/g, '---'))
    .map((block) => `t(${JSON.stringify(block)}, ${block.includes('<sup>') ? '{ sup }' : '{}'})`);
  return `import { t } from '/src/core/messages/t';
    const sup = (power) => '<sup>' + power.join('') + '</sup>';
    export default () => [${calls.join()}].join('\\n\\n');`;
}

function textOf(node?: ESTree.Argument): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return undefined;
}

/** To the end of the comment, over any further lines. */
const NOTE = /Translators: (.*(?:\n\s*\/\/ .*)*)/g;

export function messagesIn(file: string, code: string): Message[] {
  const { program } = parseSync(file, code, { lang: file.endsWith('.tsx') ? 'tsx' : 'ts' });
  const notes = [...code.matchAll(NOTE)];
  const messages: Message[] = [];
  new Visitor({
    CallExpression(call) {
      if (call.callee.type !== 'Identifier' || !['t', 'rich'].includes(call.callee.name)) return;
      const [first, , third] = call.arguments;
      const english = textOf(first);
      if (english === undefined)
        throw new Error(`${file}: write the message out in ${code.slice(call.start, call.end)}`);
      const note = notes[0]?.index < call.start ? notes.shift()?.[1] : undefined;
      messages.push({
        english,
        context: textOf(third),
        note: note?.replace(/\s*\n\s*\/\/ | \*\/}?$/g, ' ').trim(),
        start: first.start,
        end: first.end,
        call,
      });
    },
  }).visit(program);
  return messages;
}

/** The code of the page, by file. The command line stays in English. */
export function pageSources(): [file: string, code: string][] {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('src/cli/'))
    .sort();
  return [
    ...files.map((file): [string, string] => [file, readFileSync(file, 'utf8')]),
    [PROOF, proofModule()],
  ];
}
