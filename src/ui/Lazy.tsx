import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { t } from '../core/messages/t';
import { Trouble, Waiting } from './Trouble';
import { type Computation, useComputed } from './useComputed';

/** A part of the app that is fetched when first needed, and kept. */
export interface LazyModule<T> {
  load: () => Promise<T>;
  loaded?: T;
}

export function lazyModule<T>(fetchPart: () => Promise<T>): LazyModule<T> {
  const self: LazyModule<T> = {
    async load() {
      const fetched = self.loaded ?? (await fetchPart());
      return (self.loaded ??= fetched);
    },
  };
  return self;
}

/** Some browsers remember a failed import until the page reloads. The link survives a reload. */
async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
  if (response?.ok) location.reload();
}

/** Renders a part once it has loaded. `React.lazy` would keep a failure for good. */
export function Lazy<T>({
  part,
  children,
}: {
  part: LazyModule<T>;
  children: (loaded: T) => ReactNode;
}): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ part: LazyModule<T>; failed: boolean }>();

  useEffect(() => {
    part.load().then(
      () => setOutcome({ part, failed: false }),
      () => {
        setOutcome({ part, failed: true });
        if (attempt > 0) void reloadIfReachable();
      },
    );
  }, [part, attempt]);

  if (part.loaded !== undefined) return children(part.loaded);
  if (outcome?.part !== part || !outcome.failed) return <Waiting>{t('Loading…')}</Waiting>;
  return (
    <Trouble onRetry={() => setAttempt(attempt + 1)}>
      {t('This part could not be loaded. Check the connection.')}
    </Trouble>
  );
}

/** A component that is fetched when it is first shown. */
export function lazyComponent<Props extends object>(
  fetchComponent: () => Promise<(props: Props) => ReactNode>,
): (props: Props) => ReactNode {
  const component = lazyModule(fetchComponent);
  return (props) => <Lazy part={component}>{(Component) => <Component {...props} />}</Lazy>;
}

/** A part once it has loaded, for a component that stays meanwhile. A failure goes to the nearest boundary. */
export function useLoaded<T>(wanted?: LazyModule<T>): T | undefined {
  const loading = useMemo(
    (): Computation<T | undefined> =>
      wanted && !wanted.loaded ? { start: wanted.load } : { value: undefined },
    [wanted],
  );
  useComputed(loading);
  return wanted?.loaded;
}
