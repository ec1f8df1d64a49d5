/** Everything around a page's text. Its markup is in build/theme/. */

import { asLeft } from "./as-left";
import { followReading } from "./contents";
import { type Opener, startNavigation } from "./navigation";
import { startSearchBox } from "./search/box";
import { openSidebar } from "./sidebar";
import { startThemeButton } from "./theme";
import { explainTerms } from "./tooltips";

export function startSite(open: Opener): void {
  startThemeButton();
  startSearchBox();
  startNavigation((left) => {
    for (const code of document.querySelectorAll<HTMLElement>("main pre:not([tabindex]) > code")) {
      code.tabIndex = 0; // so that the keyboard can scroll it
    }
    for (const fold of document.querySelectorAll<HTMLDetailsElement>("main article details")) {
      fold.open = asLeft("fold", () => fold.open) ?? fold.open;
    }
    open(left);
    openSidebar(left);
    followReading(left);
    explainTerms(left);
  });
}
