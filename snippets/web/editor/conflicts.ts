/** Shows the saved edits that no longer fit this page, so that none is ever dropped unseen. */

import { button, el } from "../dom";
import { editKey, keysFrom, load, save } from "./store";

interface Editor extends HTMLElement {
  original: string;
  replaceKeeping(text: string): boolean;
}

export function showConflicts(snippetFor: (reference: string) => Editor | undefined): void {
  for (const shown of document.querySelectorAll(".shelved")) shown.remove();
  const prefix = editKey("");
  for (const key of keysFrom(prefix)) {
    const name = key.slice(prefix.length);
    const [reference = ""] = name.split("@");
    const [saved, snippet] = [load(key), snippetFor(reference)];
    if (!saved || (snippet && name === reference && saved.base === snippet.original)) continue;
    const box = el(
      "div",
      { className: "shelved" },
      el("p", {}, "You made this edit to ", el("code", {}, reference), ". "),
      el("pre", { tabIndex: 0 }, saved.text),
    );
    const changed = saved.base !== snippet?.original;
    box.firstElementChild?.append(
      changed
        ? "The source has changed since, so it is set aside."
        : "It is set aside, so that neither version is lost.",
    );
    const discard = () => {
      if (load(key)?.text === saved.text) save(key);
      showConflicts(snippetFor);
    };
    if (snippet) {
      const use = () => {
        if (snippet.replaceKeeping(saved.text)) discard();
      };
      box.append(button("Use my edit", use));
    }
    box.append(button("Discard", discard));
    (snippet ?? document.querySelector("main h1"))?.after(box);
  }
}
