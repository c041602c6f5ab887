import type { Instrumentation } from "next";
import { bridge } from "@/server/site/bridge";

/** Next calls this when a page or a route throws. */
export const onRequestError: Instrumentation.onRequestError = (error, _request, { routePath }) =>
  bridge().logFailure(error, routePath);
