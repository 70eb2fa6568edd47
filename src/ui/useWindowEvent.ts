import { useEffect, useEffectEvent } from 'react';

/** Listens to an event of the window while the component is mounted. */
export function useWindowEvent(name: keyof WindowEventMap, listener: () => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(name, () => onEvent(), { signal: listening.signal });
    return () => listening.abort();
  }, [name]);
}
