import { encode } from "next-auth/jwt";
import { expect, test } from "vitest";
import { viewerOfCookie } from "@/server/core/users/session";
import { configFor } from "@/server/testing/sign-in";
import { newWorld } from "@/server/testing/world";

const withConfig = ({ runtime }, changes) => ({ runtime: { ...runtime, config: { ...runtime.config, ...changes } } });

test("the demo and the real site each find their own session among one host's cookies", async () => {
  const world = await newWorld();
  const secure = withConfig(world, { publicUrl: new URL("https://flotilla.example.org") });
  const sites = [world, secure, withConfig(world, { isDemo: true })];
  const names = sites.map((site) => configFor(site).cookies.sessionToken.name);
  expect(names).toEqual(["authjs.session-token", "__Secure-authjs.session-token", "demo.session-token"]);

  const [ids, cookies] = [[], []];
  for (const salt of names) {
    const { id } = await world.newPlayer();
    const token = { sub: id, sessionVersion: 0 };
    ids.push(id);
    cookies.push(`${salt}=${await encode({ secret: world.runtime.config.authSecret, salt, token })}`);
  }
  const viewers = await Promise.all(sites.map(({ runtime }) => viewerOfCookie(runtime, cookies.join("; "))));
  expect(viewers.map(({ id }) => id)).toEqual(ids);
});

test("Google is asked for the scope that it requires, and for no e-mail address", async () => {
  const { providers } = configFor(withConfig(await newWorld(), { google: { clientId: "id", clientSecret: "secret" } }));
  expect(providers.find(({ id }) => id === "google").options.authorization.params.scope).toBe("openid profile");
});
