/** A link's files take the place of the reader's own, since two games have no base to merge on. */

import { refuseForgeries } from "../../../features/share/origins";
import { on } from "../../../page/events";
import type { Notice } from "../../../page/notice";
import { addWhole } from "../../../page/work/work";
import type { ProgramFolder } from "../folder";
import { MAIN } from "../names";

export function keepLinksWhole({ work, media }: ProgramFolder, notice: Notice): void {
  on(work, "keep", (_, event) => {
    event.preventDefault();
    const references = work.present.filter((reference) => reference !== MAIN);
    const versions = references.flatMap((each) => work.document(each).set(work.text(each), "link"));
    const { files } = media;
    const entries = [...versions, ...media.notes(files)];
    notice.run(async () => {
      await refuseForgeries([...files.values()]);
      return `It is now yours. What you had is under History. ${await addWhole(entries)}`;
    });
  });
}
