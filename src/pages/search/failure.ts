import { t, type Text } from '../../core/messages/t';

/** Why a search failed. It is a code, not a message, since the page's language may change. */
export type Failure = 'memory' | 'limit' | 'worker';

/** An error keeps its name on its way from a worker, but not its class. */
export function failureOf({ name }: Error): Failure {
  if (name === 'MemoryError') return 'memory';
  return name === 'SearchError' ? 'limit' : 'worker';
}

export const REASONS: Record<Failure, Text> = {
  memory: () => t('There was not enough memory.'),
  limit: () => t('It grew too large to stay exact.'),
  worker: () => t('It could not be loaded, or it crashed.'),
};
