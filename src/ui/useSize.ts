import { type RefCallback, useCallback, useState } from 'react';
import type { Size } from '../scene/geometry';

/** Measures an element before it is painted, and again whenever it changes. */
export function useSize(): [RefCallback<HTMLElement>, Size | undefined] {
  const [size, setSize] = useState<Size>();
  const ref = useCallback((element: HTMLElement) => {
    function measure(): void {
      const { clientWidth: width, clientHeight: height } = element;
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (width === 0) return; // Hidden, as while printing.
      setSize((old) =>
        old?.width === width && old.height === height && old.em === em
          ? old
          : { width, height, em },
      );
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
