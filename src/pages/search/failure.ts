import { t, type Text } from '../../core/messages/t';
import { frameAdvice, isFrameError } from '../../ui/frameError';

/** Why a search failed. It is a code, not a message, since the page's language may change. */
export type Failure = 'memory' | 'limit' | 'frame' | 'worker';

/** An error keeps its name on its way from a worker, but not its class. */
export function failureOf(error: Error): Failure {
  if (isFrameError(error)) return 'frame';
  if (error.name === 'MemoryError') return 'memory';
  return error.name === 'SearchError' ? 'limit' : 'worker';
}

export const REASONS: Record<Failure, Text> = {
  memory: () => t('There was not enough memory.'),
  limit: () => t('It grew too large to stay exact.'),
  frame: frameAdvice,
  worker: () => t('It could not be loaded, or it crashed.'),
};
