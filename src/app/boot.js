// Runs inside index.html, before the app's script has arrived. It starts to fetch the viewer's
// language, and explains on the splash screen why the app is late or cannot start.
// It is ES5, because browsers that are too old for the app must run it too.
// scripts/htmlPlugin.ts calls it with the URL of each language's catalog, by locale.

// oxlint-disable-next-line no-unused-vars -- Called by the line that the build adds.
function boot(catalogs) {
  var SLOW_AFTER_MS = 10000;
  var splash = document.getElementById('splash');
  var isFramed = window.parent !== window;

  /** Shows the one child of the splash screen that has this `data-state`. */
  function show(state) {
    var messages = splash.querySelectorAll('[data-state]');
    for (var i = 0; i < messages.length; i++)
      messages[i].hidden = messages[i].getAttribute('data-state') !== state;
  }

  // Of what the app needs, these two arrived last in the browsers that the message names.
  if (!(window.Intl && Intl.Segmenter && HTMLElement.prototype.showPopover)) {
    // Without a root, main.tsx does not start the app.
    document.body.replaceChild(splash, document.getElementById('root'));
    return show('old');
  }

  show('loading');
  var slow = setTimeout(show, SLOW_AFTER_MS, 'slow');
  splash.addEventListener('click', function (event) {
    if (event.target.matches('button')) location.reload();
  });

  function onError(event) {
    // Either the app's script did not arrive, or it threw. A browser extension's error is neither.
    var source = event.target.src || event.filename || '';
    if (!/\/assets\/[^/]+\.js$/.test(source)) return;
    clearTimeout(slow);
    // A sandboxed frame has no origin, so it gets the script only from a host that allows CORS.
    show(isFramed && window.origin === 'null' ? 'sandboxed' : 'failed');
  }
  addEventListener('error', onError, true);

  function savedLocale() {
    if (isFramed && /[?&]mode=embed/.test(location.hash)) return undefined;
    try {
      return JSON.parse(localStorage.getItem('deckstep.locale')).data;
      // oxlint-disable-next-line no-unused-vars -- ES5 needs a name here.
    } catch (nothingSaved) {
      return undefined;
    }
  }

  // Only a head start: language.ts decides, in the same order, and fetches whatever this misses.
  var pinned = /[?&]locale=(\w+)/.exec(location.hash);
  var locale = [pinned && pinned[1], savedLocale()]
    .concat(navigator.languages)
    .map(function (tag) {
      return String(tag).toLowerCase().split(/[-_]/)[0];
    })
    .find(function (code) {
      return code === 'en' || Object.hasOwn(catalogs, code);
    });
  if (catalogs[locale]) {
    var preload = { rel: 'preload', as: 'fetch', crossOrigin: '', href: catalogs[locale] };
    document.head.appendChild(Object.assign(document.createElement('link'), preload));
  }
}
