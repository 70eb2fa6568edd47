// The rules for writing messages in the source, which no type can state.
import { type ESTree, parseSync, Visitor } from 'vite';
import { argumentsOf, faultOf } from './catalog.ts';
import { messagesIn } from './source.ts';

const WORDS = /\p{L}{2}/u;
const SPOKEN =
  /^(aria-label|aria-valuetext|aria-description|alt|title|placeholder|label|caption|hint|intro)$/;
const NAMES = ['Deckstep'];

const keysOf = ({ properties }: ESTree.ObjectExpression): (string | false)[] =>
  properties.map((one) => one.type === 'Property' && one.key.type === 'Identifier' && one.key.name);

/** Whether a child in JSX is surely a text. */
function isText(node: ESTree.Node): boolean {
  if (node.type === 'JSXText') return node.value.trim() !== '';
  if (node.type === 'JSXExpressionContainer') return isText(node.expression);
  if (node.type === 'LogicalExpression') return isText(node.right);
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].some(isText);
  if (node.type === 'CallExpression')
    return node.callee.type === 'Identifier' && /^(t|sentences|grouped)$/.test(node.callee.name);
  return node.type === 'TemplateLiteral';
}

export function brokenRules(file: string, code: string): string[] {
  const broken: string[] = [];
  const report = ({ start }: { start: number }, rule: string): void =>
    void broken.push(`${file}:${code.slice(0, start).split('\n').length}: ${rule}`);
  const functions: ESTree.Node[] = [];

  function checkChildren({ children }: ESTree.JSXElement | ESTree.JSXFragment): void {
    const shown = children.filter((one) => one.type !== 'JSXText' || !/^\s*\n\s*$/.test(one.value));
    const text = shown.find(isText);
    if (text && shown.length > 1)
      report(
        text,
        'A text must be its element’s only child, or a browser’s translation freezes it.',
      );
  }

  new Visitor({
    ArrowFunctionExpression: (node) => void functions.push(node),
    FunctionDeclaration: (node) => void functions.push(node),
    FunctionExpression: (node) => void functions.push(node),
    JSXElement: checkChildren,
    JSXFragment: checkChildren,
    JSXText(node) {
      if (WORDS.test(node.value) && !NAMES.includes(node.value.trim()))
        report(node, 'These words are not a message.');
    },
    JSXAttribute({ name, value }) {
      const isSpoken = name.type === 'JSXIdentifier' && SPOKEN.test(name.name);
      if (isSpoken && value?.type === 'Literal' && WORDS.test(value.value))
        report(value, 'These words are not a message.');
    },
  }).visit(parseSync(file, code, { lang: file.endsWith('.tsx') ? 'tsx' : 'ts' }).program);

  for (const { english, call } of messagesIn(file, code)) {
    if (!functions.some(({ start, end }) => start < call.start && call.end <= end))
      report(call, 'No language is known at import. Write () => t(…).');
    const fault = faultOf('en', english, english);
    if (fault) report(call, fault);
    const values = call.arguments.at(1);
    if (fault || (values && values.type !== 'ObjectExpression')) continue;
    const given = values ? keysOf(values) : [];
    const needed = argumentsOf(english);
    if (!given.includes(false) && given.map(String).sort().join() !== needed.join())
      report(call, `The message needs the values (${needed.join(', ')}).`);
  }
  return broken;
}
