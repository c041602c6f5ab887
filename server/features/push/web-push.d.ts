declare module "web-push" {
  export type VapidKeys = { publicKey: string; privateKey: string };

  export function generateVAPIDKeys(): VapidKeys;

  /** Encrypts the payload and signs the request, and sends nothing. */
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: { vapidDetails: VapidKeys & { subject: string }; TTL: number },
  ): { method: string; headers: Record<string, string>; body: Uint8Array<ArrayBuffer> };
}
