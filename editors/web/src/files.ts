// Opens a file that is chosen or dropped. The module decodes it.

import { byId, onClick } from "./dom.ts";
import type { Drafts } from "./drafts.ts";
import { label } from "./labels.ts";
import { notify } from "./notice.ts";
import type { Session } from "./session.ts";

const MOST_MEBIBYTES = 16;

export function acceptFiles(session: Session, drafts: Drafts): void {
  const open = async (file: File | undefined) => {
    if (!file) return;
    const { name } = file;
    if (file.size > MOST_MEBIBYTES * 2 ** 20) {
      notify(label("fileTooLarge", { name, size: MOST_MEBIBYTES }), { isError: true });
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const text = bytes && (await session.decode(new Uint8Array(bytes)));
    if (text === undefined) notify(label("unreadableFile", { name }), { isError: true });
    else drafts.replace({ text, name });
  };

  const chooser = byId("file", HTMLInputElement);
  onClick("open-file", () => {
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    void open(chooser.files?.[0]);
    // Or else the same file could not be chosen again.
    chooser.value = "";
  });

  // These come before the editor's own handlers, which would read any file as UTF-8.
  const onFileDrag = (type: "dragover" | "drop", handle: (files: FileList) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event.dataTransfer.files);
    };
    addEventListener(type, listener, { capture: true });
  };
  // While this is set, the viewer's frame lets a drop through to the page.
  const dragging = (isDragging: boolean) => document.body.classList.toggle("dragging", isDragging);
  onFileDrag("dragover", () => dragging(true));
  onFileDrag("drop", (files) => {
    dragging(false);
    void open(files[0]);
  });
  addEventListener("pointermove", () => dragging(false));
}
