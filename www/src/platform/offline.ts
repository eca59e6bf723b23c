/** Milliseconds to wait, so that a class's first screens have the network to themselves. */
const DELAY = 5000;

/** Has the browser keep the site for use without a network, where it allows that. */
export function keepOffline(): void {
  // The single file needs no network, and the development server has no worker.
  if (import.meta.env.MODE !== 'production') return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register('offline.js');
    } catch {
      // A plain http address, a private window or blocked storage. The site still works online.
    }
  }, DELAY);
}
