/** A file that is dropped on a chapter's or an exercise's editor is imported, not pasted. */

import { snippets } from "../editor/snippet";
import { gameBeside } from "../game/game";
import { Refused } from "../python/failures";
import { onEachPage } from "../widget";
import { importFile } from "./import-file";
import { Status } from "./status";

export function onFileDropped(target: HTMLElement, take: (files: File[]) => void): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  target.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    take([...(event.dataTransfer?.files ?? [])]);
  };
  target.addEventListener("drop", drop, { capture: true });
}

onEachPage((session) => {
  for (const snippet of snippets()) {
    const [game, status] = [gameBeside(snippet), new Status()];
    if (!game || snippet.closest("live-workbench, live-program")) continue;
    snippet.append(status.element);
    onFileDropped(snippet, (files) =>
      status.run(
        async () => (await importFile(session, game, only(files), snippet.reference)).outcome,
      ),
    );
  }
});

export function only([file, ...more]: File[]): File {
  if (!file || more.length) throw new Refused("Bring one file at a time, or a zip of several.");
  return file;
}
