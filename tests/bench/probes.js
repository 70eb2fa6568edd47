// These functions run inside the page.

export const framesPerSecond = (seconds) =>
  new Promise((resolve) => {
    let [frames, start] = [0, undefined];
    requestAnimationFrame(function count(now) {
      start ??= now;
      if (now - start >= seconds * 1000) return resolve((frames * 1000) / (now - start));
      frames++;
      requestAnimationFrame(count);
    });
  });

/** The median time of a jump by the slider, from the event through rendering and layout. */
export async function jumpMilliseconds() {
  const slider = document.querySelector('[type=range]');
  const times = [];
  for (let jump = 1; jump <= 101; jump++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    // The golden ratio spreads the jumps evenly over the run.
    slider.valueAsNumber = Math.round(((jump * 0.618034) % 1) * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[50];
}

export function watchLongTasks() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(
      window.longestTask,
      ...list.getEntries().map(({ duration }) => duration),
    );
  }).observe({ type: 'longtask' });
}

/** Lets a job go to the sandbox without its trace, and notes the size of each trace that comes back. */
export function watchJobs() {
  // oxlint-disable-next-line typescript/unbound-method -- It is called on the same port below.
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (!message?.traced) return postMessage.call(this, message, ...rest);
    const note = ({ data }) =>
      (window.bytesPerStep = data.length / data.match(/"lines":\[(.*?)\]/)[1].split(',').length);
    this.addEventListener('message', note, { once: true });
    return postMessage.call(this, { ...message, traced: window.traced });
  };
}

/** The time from a press of Run until its trace can be played. It resolves with the whole verdict. */
export async function verdictMilliseconds(traced) {
  const verdict = document.querySelector('[aria-label=Verdict]');
  const until = (pattern) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!pattern.test(verdict.textContent)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(verdict, { subtree: true, childList: true, characterData: true });
    });
  window.traced = traced;
  const [given, finished] = [until(/^(Trying|Correct)/), until(/^Correct/)];
  const run = [...document.querySelectorAll('button')].find((one) => one.textContent === 'Run');
  const start = performance.now();
  run.click();
  await finished;
  return (await given) - start;
}

/** Sets `window.firstCard`, which resolves in the frame that first shows a card. */
export function watchFirstCard() {
  window.firstCard = new Promise((resolve) => {
    function check() {
      if (!document.querySelector('[role=listitem]')) return requestAnimationFrame(check);
      return resolve({
        milliseconds: performance.now(),
        // The page itself, and the files that have arrived.
        requests: 1 + performance.getEntriesByType('resource').length,
        language: document.documentElement.lang,
      });
    }
    check();
  });
}
