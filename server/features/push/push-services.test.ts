import { expect, test } from "vitest";
import { isPushService } from "./push-services";

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://jmt17.google.com/fcm/send/x", true],
  ["https://www.google.com/x", false],
  ["https://updates.push.services.mozilla.com/wpush/v2/x", true],
  ["https://web.push.apple.com/x", true],
  ["https://wns2-db5p.notify.windows.com/w/?token=x", true],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:8443/x", false],
  ["https://fcm.googleapis.com.example.org/x", false],
  ["https://fcm.googleapis.com@example.org/x", false],
  ["https://notpush.apple.com/x", false],
  ["http://127.0.0.1:8030/x", false],
  ["not an address", false],
])("%s is a push service: %s", (endpoint, expected) => {
  expect(isPushService({ pushOrigin: null }, endpoint)).toBe(expected);
});
