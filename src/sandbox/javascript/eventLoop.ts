type Callback = (...values: unknown[]) => void;

export interface EventLoop {
  /** Returns a number with which to cancel. */
  later: (callback: Callback, delay?: number, ...values: unknown[]) => number;
  repeat: (callback: Callback, delay?: number, ...values: unknown[]) => number;
  cancel: (id: number) => void;
  /** Runs the callback that is due first. False if there is none. */
  runNext: (onError: (error: unknown) => void) => boolean;
}

/** Timers that keep their order but never wait. A program is over when it has none left. */
export function createEventLoop(): EventLoop {
  const timers = new Map<number, { due: number; run: () => void }>();
  let [now, lastId] = [0, 0];

  function set(id: number, delay: number, run: () => void): number {
    timers.set(id, { due: now + (Number(delay) || 0), run });
    return id;
  }

  return {
    later: (callback, delay = 0, ...values) => set(++lastId, delay, () => callback(...values)),
    repeat(callback, delay = 0, ...values) {
      const id = ++lastId;
      return set(id, delay, function again() {
        set(id, delay, again);
        callback(...values);
      });
    },
    cancel: (id) => void timers.delete(id),
    runNext(onError) {
      if (timers.size === 0) return false;
      const [id, { due, run }] = [...timers].reduce((a, b) => (b[1].due < a[1].due ? b : a));
      timers.delete(id);
      now = due;
      try {
        run();
      } catch (error) {
        onError(error);
      }
      return true;
    },
  };
}
