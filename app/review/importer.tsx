"use client";

import { Pencil, Upload } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fault, Select } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { decodeFile } from "@/engine/record/decode";
import { fileLimitBytes, type Game, gameLimitBytes } from "@/engine/record/game";
import { makeRecord } from "@/engine/record/make-record";
import { namesIn, parseRecord } from "@/engine/record/parse-game";
import { splitGames } from "@/engine/record/split-games";
import { Replay } from "../_replay/replay";
import { keepInTab, keptInTab } from "../_shell/tab-storage";
import { FormatHelp } from "./format-help";

type Source = { text: string; titles: string[]; number: number };

const keptAs = "flotilla-record";

function sourceOf(text: string): Source {
  const games = splitGames(text);
  return {
    text,
    number: 1,
    titles: games.ok ? games.value.map((game, index) => `${index + 1}. ${namesIn(game).join(" vs ")}`) : [],
  };
}

export function Importer(): ReactNode {
  const [source, setSource] = useState(() => sourceOf(""));
  const [fault, setFault] = useState<string | null>(null);
  const [game, setGame] = useState<Game | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  // What was typed outlasts a reload, and Back leads from the review to it.
  useEffect(() => {
    const kept = keptInTab(keptAs);
    if (kept) setSource(sourceOf(kept));
    const showForm = (): void => setGame(null);
    addEventListener("popstate", showForm);
    return () => removeEventListener("popstate", showForm);
  }, []);

  function write(text: string): void {
    setSource(sourceOf(text));
    if (text.length <= gameLimitBytes) keepInTab(keptAs, text);
  }

  function review({ text, number }: Source): void {
    const parsed = parseRecord(text, number);
    setFault(parsed.ok ? null : parsed.message);
    if (!parsed.ok) return;
    history.pushState(null, "", location.pathname);
    setGame(parsed.value);
  }

  async function open(file: File): Promise<void> {
    const text = decodeFile(new Uint8Array(await file.slice(0, fileLimitBytes + 1).arrayBuffer()));
    if (!text.ok) return setFault(text.message);
    const opened = sourceOf(text.value);
    setSource(opened);
    setFault(null);
    if (opened.titles.length <= 1) review(opened);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    review(source);
  }

  if (game) {
    return (
      <Replay game={game} record={makeRecord(game)}>
        <Button
          icon={Pencil}
          aria-label="Back to the record"
          title="Back to the record"
          onClick={() => history.back()}
        />
      </Replay>
    );
  }
  return (
    <Page title="Review a game" lead="From anywhere, even from paper. It is not stored, and changes no rating.">
      <form onSubmit={submit} className="card grid grid-cols-1 gap-3 p-4">
        <label className="grid gap-1.5 text-sm font-semibold">
          Game record
          <textarea
            rows={9}
            spellCheck={false}
            aria-invalid={fault !== null}
            className="text-box py-2 font-mono font-normal sm:text-sm"
            value={source.text}
            onChange={(event) => write(event.target.value)}
          />
        </label>
        <Fault>{fault}</Fault>
        {source.titles.length > 1 && (
          <Select
            label="Which game"
            options={source.titles.map((label, index) => ({ value: String(index + 1), label }))}
            value={source.number}
            onChange={(event) => setSource({ ...source, number: Number(event.target.value) })}
          />
        )}
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="main">
            Review
          </Button>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            Open a file
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) open(target.files[0]).catch(() => setFault("That file could not be read."));
              target.value = "";
            }}
          />
        </div>
      </form>
      <FormatHelp onUse={source.text.trim() ? null : write} />
    </Page>
  );
}
