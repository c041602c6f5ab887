declare module "web-push" {
  export type VapidKeys = { publicKey: string; privateKey: string };

  export function generateVAPIDKeys(): VapidKeys;

  export function getVapidHeaders(
    audience: string,
    subject: string,
    publicKey: string,
    privateKey: string,
    contentEncoding: "aes128gcm",
  ): { Authorization: string };

  /** Encrypts the payload, and sends nothing. */
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: { headers: Record<string, string>; TTL: number; urgency: "normal" | "high" },
  ): { method: string; headers: Record<string, string>; body: Uint8Array<ArrayBuffer> };
}
