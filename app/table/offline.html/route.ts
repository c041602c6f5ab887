import { offlinePage } from "@/app/_features/table/offline-page";

export const GET = offlinePage;
