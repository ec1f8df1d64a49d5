/** A link's files take the place of the reader's own, since two games have no base to merge on. */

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
    const adding = addWhole([...versions, ...media.notes(media.files)]);
    notice.run(async () => `It is now yours. What you had is under History. ${await adding}`);
  });
}
