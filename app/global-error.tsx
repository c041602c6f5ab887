"use client";

import type { ReactNode } from "react";
import { WordsProvider } from "@/words/react/client";
import { failure } from "./_shell/messages";
import ErrorPage, { type ErrorProps } from "./error";
import "./theme.css";

/** In place of the root layout, when that fails too: while the database is down, for one. */
export default function GlobalError(props: ErrorProps): ReactNode {
  return (
    <html lang="en" className="[--font-heading:Georgia] [--font-text:system-ui]">
      <body>
        <title>Flotilla</title>
        <main>
          <WordsProvider locale="en" messages={{ failure }}>
            <ErrorPage {...props} />
          </WordsProvider>
        </main>
      </body>
    </html>
  );
}
