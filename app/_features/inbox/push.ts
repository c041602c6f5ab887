import { api } from "@/app/_api/client";
import { Refused } from "@/app/_api/failures";

/** Why this browser cannot be pushed to, or null if it can. */
export function whyNoPush(): string | null {
  if (!isSecureContext) return "Notifications need a site with HTTPS, and this one has none.";
  if (!("PushManager" in window && "Notification" in window)) {
    return /iPhone|iPad/.test(navigator.userAgent)
      ? "To be notified on an iPhone, press Share, then Add to Home Screen, and open the site from there."
      : "This browser cannot show notifications.";
  }
  return Notification.permission === "denied"
    ? "Notifications from this site are blocked in the browser’s settings."
    : null;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  if (whyNoPush() || Notification.permission !== "granted") return null;
  return (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;
}

function tellServer(subscription: PushSubscription): Promise<void> {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return api().push.subscribe.mutate({ endpoint: subscription.endpoint, keys: { p256dh, auth } });
}

export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refused("The browser did not allow notifications.");
  const { publicKey } = await api().push.key.query();
  const subscription = await navigator.serviceWorker
    .register("/service-worker.js", { updateViaCache: "none" })
    .then(() => navigator.serviceWorker.ready)
    .then(({ pushManager }) => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }))
    .catch(() => {
      throw new Refused("The browser could not reach its push service. Private windows have none.");
    });
  await tellServer(subscription).catch(async (error: unknown) => {
    await subscription.unsubscribe();
    throw error;
  });
}

export async function turnPushOff(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await api().push.unsubscribe.mutate({ endpoint: subscription.endpoint });
  await subscription.unsubscribe();
}

/** A subscription belongs to a session. It moves to a new one, and ends when the player has signed out. */
export async function followSession(isSignedIn: boolean): Promise<void> {
  const subscription = await currentSubscription();
  if (subscription) await (isSignedIn ? tellServer(subscription) : subscription.unsubscribe());
}
