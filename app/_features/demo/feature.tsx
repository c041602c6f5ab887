import type { Feature } from "@/app/_shell/feature";
import { bridge } from "@/server/site/bridge";
import { DemoBanner } from "./demo-banner";

export const demo: Feature = { Banner: () => bridge().isDemo && <DemoBanner /> };
