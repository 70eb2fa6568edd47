// Rewrites a program so that it reports each line before it runs it.
import { type AnyNode, type ImportDeclaration, parse, type Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Ending } from '../../core/programs/trace';
import { bytesPerItem, PRIVATE_VALUES } from './memory';
import { findScopes, functionName, isFunction } from './scopes';

/** The names by which the new code knows the tracer, and the call that it is in. */
export const [HOOK, TOP] = ['__tracer', '__call'];

function read(source: string): Program | Ending {
  try {
    return parse(source, {
      ecmaVersion: 'latest',
      locations: true,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true,
    });
  } catch (error) {
    const { loc, message } = error as SyntaxError & { loc: { line: number; column: number } };
    const words = message.replace(/ \(\d+:\d+\)$/, '');
    return {
      kind: 'syntax',
      line: loc.line,
      column: loc.column + 1,
      message: `SyntaxError: ${words}`,
    };
  }
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const declarations = specifiers.map((one) => {
    const { name } = one.local;
    if (one.type !== 'ImportSpecifier') return `const ${name} = require(${source.raw});`;
    const key = one.imported.type === 'Identifier' ? one.imported.name : one.imported.raw;
    return `const { ${key}: ${name} } = require(${source.raw});`;
  });
  return declarations.join('');
}

const isDirective = (node: AnyNode): boolean => 'directive' in node && Boolean(node.directive);

/** The statements that a node holds in a list, and those that it holds alone, with no braces. */
function statementsOf(node: AnyNode): {
  listed?: AnyNode[];
  alone?: (AnyNode | null | undefined)[];
} {
  if (node.type === 'Program' || node.type === 'BlockStatement') return { listed: node.body };
  if (node.type === 'SwitchStatement')
    return { listed: node.cases.flatMap(({ consequent }) => consequent) };
  if (node.type === 'IfStatement') return { alone: [node.consequent, node.alternate] };
  return /^(For|While|DoWhile)/.test(node.type) && 'body' in node
    ? { alone: [node.body as AnyNode] }
    : {};
}

/** These do nothing by themselves, or report their line at each test. */
const SILENT = /^(Block|Empty|While|DoWhile|Try)Statement|^(Function|Class)Declaration/;

/** The new code, or the syntax error in the old. */
export function instrument(source: string): string | Ending {
  const program = read(source);
  if ('kind' in program) return program;
  const code = new MagicString(source.replace(/^#!/, '//'));
  const variablesAt = findScopes(program);

  function report(node: AnyNode, path: AnyNode[]): string {
    const getters = Array.from(
      variablesAt(path),
      ([name, scope]) => `[${JSON.stringify(scope)}, "${name}", () => ${name}]`,
    );
    return `${TOP}.at(${node.loc?.start.line}, () => [${getters.join()}])`;
  }

  // The walk meets children first, so what a parent adds goes outside what they added.
  function wrap({ start, end }: AnyNode, before: string, after = ''): void {
    code.prependRight(start, before).appendLeft(end, after);
  }

  fullAncestor(program, (node, _state, path) => {
    const announce = (one: AnyNode): string =>
      SILENT.test(one.type) || isDirective(one) ? '' : `${report(one, path)};`;
    const { listed = [], alone = [] } = statementsOf(node);
    for (const one of listed) wrap(one, announce(one));
    for (const one of alone) if (one) wrap(one, `{${announce(one)}`, '}');

    // A loop comes back to its own line in each round, even if its body is empty.
    if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement')
      wrap(node.test, `(${report(node.test, path)}, `, ')');
    else if (node.type === 'ForStatement' && node.update)
      wrap(node.update, `(${report(node, path)}, `, ')');
    else if (node.type.startsWith('For') && alone[0])
      wrap(alone[0], `{${report(node, path)};`, '}');

    if (node.type === 'BlockStatement' && isFunction(path[path.length - 2])) {
      const first = node.body.find((one) => !isDirective(one));
      if (!first) return;
      const enter = `const ${TOP} = ${HOOK}.enter(${JSON.stringify(functionName(path))});`;
      const leave = `catch (error) { ${TOP}.threw(error); throw error; } finally { ${TOP}.leave(); }`;
      code.prependRight(first.start, `;${enter} try {`).appendLeft(node.end - 1, `} ${leave}`);
    }

    // `Array(1e9).fill(0)` would take its memory before the line is over, so it asks first.
    if (node.type === 'CallExpression' || node.type === 'NewExpression') {
      const [size] = node.arguments;
      const bytes = bytesPerItem(source.slice(node.callee.start, node.callee.end));
      if (bytes && size && size.type !== 'SpreadElement')
        wrap(size, `${HOOK}.allocate(${bytes}, (`, '))');
    }

    if (node.type === 'ArrayExpression')
      for (const item of node.elements)
        if (item?.type === 'SpreadElement') wrap(item.argument, `${HOOK}.spread((`, '))');

    if (node.type === 'ClassBody') {
      const values = node.body.flatMap((part) =>
        part.type === 'PropertyDefinition' && part.key.type === 'PrivateIdentifier' && !part.static
          ? `#${part.key.name} in this && this.#${part.key.name}`
          : [],
      );
      if (values.length > 0)
        code.appendLeft(node.start + 1, `${PRIVATE_VALUES}() { return [${values.join()}]; }`);
    }

    if (node.type === 'ImportDeclaration') code.update(node.start, node.end, `${asRequire(node)};`);
    if (node.type === 'ImportExpression')
      code.update(node.start, node.start + 'import'.length, '(async (name) => require(name))');
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration')
      code.update(node.start, node.declaration?.start ?? node.end, ';');
    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      code.update(node.start, node.end, '({ url: "file:///main.js", dirname: "." })');
  });

  const isModule = program.body.some(({ type }) => /^(Import|Export)/.test(type));
  return (isModule ? '"use strict";' : '') + code.toString();
}
