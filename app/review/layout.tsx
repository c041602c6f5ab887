import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Importer } from "@/app/_features/reviews/importing/importer";

export const metadata: Metadata = { title: "Review a game" };

/** The form and the review are two addresses with one state, so both are drawn here and their pages are empty. */
export default function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Importer />
      {children}
    </>
  );
}
