import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../core/messages/t';
import { ErrorMessage, Waiting } from './Status';

/** Code that is fetched when first needed, and kept. */
export interface LazyModule<T> {
  load: () => Promise<T>;
  loaded?: T;
}

export function lazyModule<T>(fetchModule: () => Promise<T>): LazyModule<T> {
  const self: LazyModule<T> = {
    async load() {
      const fetched = self.loaded ?? (await fetchModule());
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

interface LazyProps<T> {
  module: LazyModule<T>;
  /** Rendered beside the message, until the module is here. */
  meanwhile?: ReactNode;
  children: (loaded: T) => ReactNode;
}

/** Renders a module once it has loaded, and offers another try if that fails. `React.lazy` cannot. */
export function Lazy<T>({ module, meanwhile, children }: LazyProps<T>): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ module: LazyModule<T>; failed: boolean }>();

  useEffect(() => {
    module.load().then(
      () => setOutcome({ module, failed: false }),
      () => {
        setOutcome({ module, failed: true });
        if (attempt > 0) void reloadIfReachable();
      },
    );
  }, [module, attempt]);

  if (module.loaded !== undefined) return children(module.loaded);
  return (
    <>
      {meanwhile}
      {outcome?.module === module && outcome.failed ? (
        <ErrorMessage onRetry={() => setAttempt(attempt + 1)}>
          {t('This part could not be loaded. Check the connection.')}
        </ErrorMessage>
      ) : (
        <Waiting>{t('Loading…')}</Waiting>
      )}
    </>
  );
}

/** A component that is fetched when it is first shown. */
export function lazyComponent<Props extends object>(
  fetchComponent: () => Promise<(props: Props) => ReactNode>,
): (props: Props) => ReactNode {
  const component = lazyModule(fetchComponent);
  return (props) => <Lazy module={component}>{(Component) => <Component {...props} />}</Lazy>;
}
