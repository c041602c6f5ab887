import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A stand-in for a push service and one browser behind it. `answers` are used up in order, and then it accepts. */
export async function startPushService(answers = []) {
  const privateKey = createECDH("prime256v1");
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  const received = [];
  const server = createServer(async (request, response) => {
    const plain = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey, authSecret: keys.auth });
    const { authorization, urgency, ttl } = request.headers;
    received.push({ ...JSON.parse(plain), authorization, urgency, ttl });
    server.emit("pushed");
    const answer = answers.shift() ?? [201];
    if (answer !== "hang") response.writeHead(...answer).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    received,
    subscription: { endpoint: `${origin}/browser`, keys },
    nextPush: () => once(server, "pushed"),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
