import { Fragment, type ReactNode } from 'react';
import { formatToParts } from '../core/messages/t';

type Tag = (inside: ReactNode) => ReactNode;

/**
 * A browser's translation replaces text nodes, and React can follow that only where a text is its
 * element's one child. So each text among others gets an element of its own.
 */
const wrapTexts = (parts: ReactNode[]): ReactNode =>
  parts.length === 1
    ? parts[0]
    : parts.map((part, index) =>
        typeof part === 'string' ? (
          <span key={index}>{part}</span>
        ) : (
          <Fragment key={index}>{part}</Fragment>
        ),
      );

/** A message with tags, as in `Read <link>the proof</link>.` Each tag's value draws it. */
export function rich(
  message: string,
  values: Record<string, string | number | Tag>,
  context?: string,
): ReactNode {
  const drawn = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'function' ? (inside: ReactNode[]) => value(wrapTexts(inside)) : value,
  ]);
  return wrapTexts(formatToParts<ReactNode>(message, Object.fromEntries(drawn), context));
}
