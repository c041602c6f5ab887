import type { Metadata } from "next";
import { PrivacyPage } from "@/app/_features/guide/privacy-page";

export const metadata: Metadata = { title: "What this site keeps" };

export default PrivacyPage;
