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
