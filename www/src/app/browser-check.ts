// Shows the sentence for a browser that is too old. That browser must parse this, so it has no newer syntax.

(function checkBrowser() {
  function refuse(): void {
    const sentence = document.getElementById('too-old');
    if (sentence) sentence.hidden = false;
  }

  // The colours are the newest things that the page needs, and set the versions in the sentence.
  const isRecent =
    typeof WebAssembly === 'object' &&
    'showPopover' in document.body &&
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'light-dark(red, blue)') &&
    CSS.supports('color', 'oklch(from red min(l, 0.5) c h)');
  if (!isRecent) refuse();

  addEventListener('error', function refuseIfBundleIsUnreadable(event) {
    if (event.error instanceof SyntaxError && !('regroup' in window)) refuse();
  });
})();
