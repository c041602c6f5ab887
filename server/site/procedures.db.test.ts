import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { standardControl } from "@/engine/rules/clock";
import { cookieOf } from "@/server/testing/sign-in";
import { newWorld } from "@/server/testing/world";
import { proceduresOverHttp, proceduresPath } from "./procedures";

test("a shot over HTTP is charged until its cell has come, however early its request was opened", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const server = createServer(proceduresOverHttp(world.runtime)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");

  const call = request(`http://127.0.0.1:${server.address().port}${proceduresPath}/match.fire`, {
    method: "POST",
    headers: {
      cookie: await cookieOf(world, players[0]),
      "content-type": "application/json",
      expect: "100-continue",
    },
  });
  await once(call, "continue");
  await world.pass(standardControl.shotMs + 5000);
  const [response] = await once(call.end(JSON.stringify({ id, cell: "A1", index: 0 })), "response");

  expect(response.statusCode).toBe(200);
  const { clock } = await players[0].api.match.get({ id });
  expect(clock.reserveMs).toEqual([standardControl.reserveMs - 5000, standardControl.reserveMs]);
});
