import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { copyFrom } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";

export function ShareDialog({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  const t = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  return (
    <Dialog title={t("daily.shareYourHunt")} onClose={onClose}>
      <textarea
        ref={box}
        readOnly
        aria-label={t("daily.theTextToShare")}
        rows={text.split("\n").length}
        value={text}
        className="text-box resize-none py-2 text-sm"
      />
      <p className="text-sm text-muted">{t("daily.shareNote")}</p>
      <div className="mt-3 flex flex-wrap gap-2 *:grow">
        {"share" in navigator && (
          // Closing the sheet rejects, and whatever else goes wrong, the text is there to copy.
          <Button tone="main" icon={Share2} onClick={() => navigator.share({ text }).catch(() => {})}>
            {t("daily.send")}
          </Button>
        )}
        <Button icon={isCopied ? Check : Copy} onClick={async () => setIsCopied(await copyFrom(box.current))}>
          <span aria-live="polite">{isCopied ? t("daily.copied") : t("daily.copy")}</span>
        </Button>
      </div>
    </Dialog>
  );
}
