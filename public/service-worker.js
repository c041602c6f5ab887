// Shows what the site pushes. It has no `fetch` handler and no cache, so it can never serve a stale page or script.
// It is not bundled, and runs where the DOM's types do not hold.

/**
 * @typedef {{ text: string, path: string }} Pushed
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{ openWindow(url: string): Promise<unknown> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(() => void) | null} oninstall
 * @property {((event: Extendable & { data: { json(): Pushed } }) => void) | null} onpush
 * @property {((event: Extendable & { notification: Notification }) => void) | null} onnotificationclick
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

scope.oninstall = () => void scope.skipWaiting();

scope.onpush = (event) => {
  const { text, path } = event.data.json();
  // The tag has newer news of a match replace the older.
  event.waitUntil(scope.registration.showNotification(text, { tag: path, data: path, icon: "/icon-192.png" }));
};

scope.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(event.notification.data));
};
