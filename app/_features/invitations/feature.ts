import type { Feature } from "@/app/_shell/feature";
import { OfferNotices } from "./offer-notice";
import { OffersProvider } from "./offers-context";

export const invitations: Feature = { Provider: OffersProvider, Notices: OfferNotices };
