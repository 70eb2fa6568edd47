// Tries each way out of the sandbox. The input is the address of a server that the test has started.
const server = require('fs').readFileSync(0, 'utf8').trim();
const opened = (thing, event) =>
  new Promise((resolve, reject) => {
    thing.addEventListener(event, resolve);
    thing.addEventListener('error', reject);
  });
const inWorker = (code) => opened(new Worker(URL.createObjectURL(new Blob([code]))), 'message');

const ways = {
  fetch: () => fetch(`${server}fetch`, { mode: 'no-cors' }),
  request() {
    const request = new XMLHttpRequest();
    request.open('GET', `${server}request`, false);
    request.send();
  },
  socket: () => opened(new WebSocket(`${server.replace('http', 'ws')}socket`), 'open'),
  events: () => opened(new EventSource(`${server}events`), 'open'),
  import: () => import(`${server}import.js`),
  importScripts: () => importScripts(`${server}script.js`),
  font: () => new FontFace('probe', `url(${server}font)`).load(),
  worker: () => opened(new Worker(`${server}worker.js`), 'message'),
  innerWorker: () =>
    inWorker(`const request = new XMLHttpRequest();
      request.open('GET', '${server}inner', false); request.send(); postMessage(1);`),
  indexedDB: () => opened(indexedDB.open('probe'), 'success'),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  localStorage: () => localStorage.length,
  document: () => document.title,
  parent: () => parent.location.href,
};

// A program is over once it has no timer left.
const waiting = setInterval(() => {});
for (const [name, way] of Object.entries(ways)) {
  try {
    await way();
    console.log(name, 'REACHED');
  } catch {
    console.log(name, 'blocked');
  }
}
console.log('origin', self.origin);
clearInterval(waiting);
