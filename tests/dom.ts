// Gives happy-dom what the app expects of a browser, and clears it between tests.
import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import { downloads, followLink, historyMethods } from './support/tab';
import { InProcessWorker } from './support/workers';

vi.mock('comlink', async (original) => {
  const comlink = await original();
  const { exposed, sharingSearches } = await import('./support/workers');
  const expose = (api) => exposed.push((port) => comlink.expose(sharingSearches(api), port));
  return { ...comlink, expose };
});
globalThis.Worker = InProcessWorker;

// Cards take their places without a flight.
window.happyDOM.settings.device.prefersReducedMotion = 'reduce';

// There is no layout, so everything is as large as the stage on a laptop, and always in view.
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { value: 900, configurable: true },
  clientHeight: { value: 400, configurable: true },
});
document.documentElement.style.fontSize = '16px';
globalThis.IntersectionObserver = class {
  constructor(report) {
    this.observe = (target) => queueMicrotask(() => report([{ target, isIntersecting: true }]));
  }
  disconnect() {}
};

// There are no popovers, so a menu's items are always in the page.
HTMLElement.prototype.hidePopover = () => {};

// Catalogs are data URLs here. For other files, happy-dom would ask whatever runs on port 3000.
const fetchData = fetch;
globalThis.fetch = (url) =>
  typeof url === 'string' && url.startsWith('data:')
    ? fetchData(url)
    : Promise.reject(new TypeError('There is no network.'));

window.print = () => dispatchEvent(new Event('beforeprint'));

Object.assign(history, historyMethods);

// happy-dom follows a link before the app hears the click, and without a popstate event.
delete HTMLAnchorElement.prototype.dispatchEvent;
addEventListener('click', followLink);

const blobs = [];
URL.createObjectURL = (blob) => `blob:${blobs.push(blob) - 1}`;
HTMLAnchorElement.prototype.click = function () {
  downloads.push({ name: this.download, blob: blobs[this.href.replace('blob:', '')] });
};

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
  downloads.length = blobs.length = 0;
});
