// In the oldest JavaScript, since it is for browsers that cannot run the app. It tries the two
// features that arrived last in the browsers that the page names.
if (!(window.Intl && Intl.Segmenter && HTMLElement.prototype.showPopover)) {
  document.body.removeChild(document.getElementById('root'));
  document.getElementById('old-browser').removeAttribute('hidden');
}
