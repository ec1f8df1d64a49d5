/** A file that is dropped on a chapter's or an exercise's editor is imported, not pasted. */

import { snippets } from "../../page/editor/snippet";
import { fetched } from "../../page/failures";
import { onFileDropped, only } from "../../page/files/drop";
import { gameBeside } from "../../page/game/game";
import { noticeOn } from "../../page/notice";
import { onEachPage } from "../../page/widget";

onEachPage((session) => {
  for (const snippet of snippets()) {
    const game = gameBeside(snippet);
    if (!game || snippet.closest("[data-bar]")) continue;
    const take = async (files: File[]) => {
      const { importFile } = await fetched(import("./import-file"));
      return (await importFile(session, game, only(files), snippet.reference)).outcome;
    };
    onFileDropped(snippet, (files) => noticeOn(session).run(() => take(files)));
  }
});
