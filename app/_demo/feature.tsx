import { bridge } from "@/server/site/bridge";
import type { Feature } from "../_shell/feature";
import { DemoBanner } from "./demo-banner";

export const demo: Feature = { Banner: () => bridge().isDemo && <DemoBanner /> };
