"use client";

import type { ReactNode } from "react";
import ErrorPage from "./error";
import "./theme.css";

/** In place of the root layout, when that fails too: while the database is down, for one. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en" className="[--font-heading:Georgia] [--font-text:system-ui]">
      <body>
        <title>Flotilla</title>
        <main>
          <ErrorPage />
        </main>
      </body>
    </html>
  );
}
