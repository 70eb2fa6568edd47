import { useEffect, useEffectEvent } from 'react';

/** Listens to an event of the window while the component is mounted. */
export function useWindowEvent(name: keyof WindowEventMap, listener: (event: Event) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(name, (event) => onEvent(event), { signal: listening.signal });
    return () => listening.abort();
  }, [name]);
}
