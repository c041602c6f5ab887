"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { Refused } from "@/app/_api/failures";
import { serverNow } from "@/app/_api/server-clock";
import { useAction } from "@/app/_api/use-action";
import { useSite } from "@/app/_shell/site";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-date";
import type { Inputs } from "@/server/site/api-types";
import { SettingsForm } from "./settings-form";

export function NoticeForm(): ReactNode {
  const { notice } = useSite();
  const [text, setText] = useState("");
  const [until, setUntil] = useState("");
  const { isBusy, fault, run } = useAction();

  function changes(): Inputs["admin"]["settings"] {
    const end = until ? new Date(until) : null;
    if (end && !(end.getTime() > serverNow())) throw new Refused("That time has passed. Choose a later one.");
    return { notice: { text, until: end?.toISOString() } };
  }

  return (
    <SettingsForm title="A notice on every page" verb={notice ? "Replace it" : "Show it"} changes={changes}>
      {notice && (
        <div className="grid grid-cols-1 justify-items-start gap-2 rounded-control bg-raised p-3 text-sm">
          <p className="wrap-anywhere">
            <bdi>“{notice.text}”</bdi> is showing until{" "}
            {notice.until ? <LocalTime time={notice.until} /> : "you take it down"}.
          </p>
          <Button disabled={isBusy} onClick={() => run(() => api().admin.settings.mutate({ notice: null }))}>
            Take it down
          </Button>
          <Fault>{fault}</Fault>
        </div>
      )}
      <Field
        label="Notice"
        required
        maxLength={200}
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Field
        label="Until"
        type="datetime-local"
        hint="With no time, it stays until you take it down."
        value={until}
        onChange={(event) => setUntil(event.target.value)}
      />
    </SettingsForm>
  );
}
