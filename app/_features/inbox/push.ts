import { api } from "@/app/_api/client";
import { Refused } from "@/app/_api/failures";
import type { Message } from "@/words/message";
import { message } from "@/words/message";

/** Why this browser cannot be pushed to, or null if it can. */
export function whyNoPush(): Message | null {
  if (!isSecureContext) return message("inbox.pushNeedsHttps");
  if (!("PushManager" in window && "Notification" in window)) {
    return /iPhone|iPad/.test(navigator.userAgent) ? message("inbox.pushOnIphone") : message("inbox.pushUnsupported");
  }
  return Notification.permission === "denied" ? message("inbox.pushBlocked") : null;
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
  if ((await Notification.requestPermission()) !== "granted") throw new Refused(message("inbox.pushNotAllowed"));
  const { publicKey } = await api().push.key.query();
  const subscription = await navigator.serviceWorker
    .register("/service-worker.js", { updateViaCache: "none" })
    .then(() => navigator.serviceWorker.ready)
    .then(({ pushManager }) => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey }))
    .catch(() => {
      throw new Refused(message("inbox.pushServiceDown"));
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
