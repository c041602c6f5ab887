import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openBus } from "./bus";
import { crowdBus } from "./crowd-bus";

test("a crowd hears every event, in order, and after whoever listens to the bus itself", async () => {
  const bus = await openBus(null, pino({ level: "silent" }));
  onTestFinished(bus.close);
  const crowd = crowdBus({ bus });
  const heard = [];
  const allHeard = new Promise((resolve) => {
    for (let count = 0; count < 250; count += 1)
      crowd.subscribe("match:1", ({ version }) => heard.push(version) === 502 && resolve());
  });
  bus.subscribe("match:1", () => heard.push("player"));
  for (const version of [1, 2]) bus.publish("match:1", { type: "changed", version });
  await allHeard;
  expect(heard).toEqual(["player", "player", ...Array(250).fill(1), ...Array(250).fill(2)]);
});
