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
 * @property {((event: Extendable) => void) | null} onpushsubscriptionchange
 * @property {((event: Extendable & { notification: Notification }) => void) | null} onnotificationclick
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

scope.oninstall = () => void scope.skipWaiting();

scope.onpush = (event) => {
  const { text, path } = event.data.json();
  // The tag has newer news of a match replace the older, which it would do in silence without `renotify`.
  const options = { tag: path, renotify: true, data: path, icon: "/icon-192.png" };
  event.waitUntil(scope.registration.showNotification(text, options));
};

// A browser may replace its subscription while the site is closed. The server forgets the old one when a send to it fails.
scope.onpushsubscriptionchange = (event) => event.waitUntil(subscribeAgain());

/** @returns {Promise<void>} */
async function subscribeAgain() {
  const answer = await fetch("/api/trpc/push.key");
  if (!answer.ok) return;
  const applicationServerKey = (await answer.json()).result.data.publicKey;
  const subscription = await scope.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const headers = { "content-type": "application/json" };
  await fetch("/api/trpc/push.subscribe", { method: "POST", headers, body: JSON.stringify(subscription) });
}

scope.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(event.notification.data));
};
