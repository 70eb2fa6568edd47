import type { Detail } from '../core/puzzles/checker';

/**
 * Writes a result, and waits until it has left the process, so that Ctrl-C cannot lose it. After a
 * failed write it waits for good, while the stream's error handler ends the process.
 */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve();
    });
  });
}

/** Writes a message to standard error, always as one line. */
export function warn(message: string): void {
  process.stderr.write(`deckstep: ${message.trim().replace(/\p{Cc}+/gu, ' ')}\n`);
}

export const formatDetail = ({ heading, text }: Detail): string =>
  `${heading}:\n${text.replace(/^/gm, '  ')}`;
