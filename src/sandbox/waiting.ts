/** The next message on a port, or undefined if none comes in time. */
export function nextMessage(port: MessagePort, seconds: number): Promise<MessageEvent | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), seconds * 1000);
    port.onmessage = (message) => {
      clearTimeout(timer);
      port.onmessage = null;
      resolve(message);
    };
  });
}

/** Settles as some work does, unless the signal aborts first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
