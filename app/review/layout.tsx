import type { ReactNode } from "react";
import { Importer } from "@/app/_features/reviews/importing/importer";
import { Messages, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("reviews.reviewAGame"));

/** The form and the review are two addresses with one state, so both are drawn here and their pages are empty. */
export default function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Messages route="/review/layout">
        <Importer />
      </Messages>
      {children}
    </>
  );
}
