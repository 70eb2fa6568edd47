// Which variables a line of a program can reach.
import type { AnyNode, Pattern, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

export const isFunction = ({ type }: AnyNode): boolean => type.includes('Function');

const isBlock = ({ type }: AnyNode): boolean => /^(Program|Block|For|SwitchStatement)/.test(type);

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn('value' in part ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The name of the innermost function on a path from the top. It is empty outside them all. */
export function functionName(path: AnyNode[]): string {
  const index = path.findLastIndex(isFunction);
  if (index < 0) return '';
  const [parent, node] = [path[index - 1], path[index]];
  const names = [node, parent].map((one) => ('id' in one ? one.id : 'key' in one ? one.key : null));
  const name = names.find((one) => one?.type === 'Identifier')?.name;
  return name ?? `line ${node.loc?.start.line}`;
}

/** Returns a function that lists the variables at the end of a path, each with its function. */
export function findScopes(program: Program): (path: AnyNode[]) => Map<string, string> {
  const declared = new Map<AnyNode, string[]>();
  function declare(owner: AnyNode, patterns: Pattern[]): void {
    declared.set(owner, [...(declared.get(owner) ?? []), ...patterns.flatMap(namesIn)]);
  }

  fullAncestor(program, (node, _state, path) => {
    if ('params' in node) declare(node, node.params);
    if (node.type === 'VariableDeclaration') {
      const owner = path.findLast(node.kind === 'var' ? isFunction : isBlock);
      declare(
        owner ?? program,
        node.declarations.map(({ id }) => id),
      );
    }
    // Beginners often leave out the declaration, which makes a variable global.
    if (node.type === 'AssignmentExpression') declare(program, [node.left]);
  });

  return (path) =>
    new Map(
      path.flatMap((node, index) =>
        (declared.get(node) ?? []).map((name) => [name, functionName(path.slice(0, index + 1))]),
      ),
    );
}
