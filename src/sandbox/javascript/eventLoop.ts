type Callback = (...values: unknown[]) => void;

/** What `setTimeout` returns. */
export class Timer {
  ref = (): this => this;
  unref = (): this => this;
}

export interface EventLoop {
  nextTick: (callback: Callback, ...values: unknown[]) => void;
  setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) => Timer;
  setInterval: (callback: Callback, delay?: number, ...values: unknown[]) => Timer;
  clearTimeout: (timer: Timer) => void;
  /** Runs a callback, and then all that it has left for `nextTick`. */
  run: (callback: Callback) => void;
  /** Runs the timer that is due first. False if there is none. */
  runNext: () => boolean;
}

/** Timers that keep their order but never wait. A program is over when it has none left. */
export function createEventLoop(onError: (error: unknown) => void): EventLoop {
  const timers = new Map<Timer, { due: number; callback: Callback }>();
  const ticks: Callback[] = [];
  let now = 0;

  function schedule(timer: Timer, delay: unknown, callback: Callback): Timer {
    timers.set(timer, { due: now + (Number(delay) || 0), callback });
    return timer;
  }

  function run(first?: Callback): void {
    try {
      first?.();
      while (ticks.length > 0) ticks.shift()?.();
    } catch (error) {
      onError(error);
    }
  }

  return {
    run,
    nextTick(callback, ...values) {
      // A promise's callback is not run by `run`, so its ticks need a run of their own.
      if (ticks.push(() => callback(...values)) === 1) void Promise.resolve().then(() => run());
    },
    setTimeout: (callback, delay, ...values) =>
      schedule(new Timer(), delay, () => callback(...values)),
    setInterval(callback, delay, ...values) {
      const timer = new Timer();
      return schedule(timer, delay, function again() {
        schedule(timer, delay, again);
        callback(...values);
      });
    },
    clearTimeout: (timer) => void timers.delete(timer),
    runNext() {
      if (timers.size === 0) return false;
      const [timer, { due, callback }] = [...timers].reduce((a, b) =>
        b[1].due < a[1].due ? b : a,
      );
      timers.delete(timer);
      now = due;
      run(callback);
      return true;
    },
  };
}
