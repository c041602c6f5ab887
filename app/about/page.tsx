import type { Metadata } from "next";
import { AboutPage } from "@/app/_features/guide/about-page";

export const metadata: Metadata = { title: "House rules and contact" };

export default AboutPage;
