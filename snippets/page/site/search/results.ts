/** The list under the search box. It is bundled by itself, with all that it imports. */

import { el, part, SITE, say } from "../../dom";
import type { Page } from "../navigation";
import { Finder, type Found } from "./finder";
import { land } from "./landing";
import { excerpt, matchesIn, operatorIn, wordsOf } from "./words";

const MOST_SHOWN = 40;
const EXCERPT_LENGTH = 160;

export async function loadResults(box: HTMLElement): Promise<Results> {
  const response = await fetch(new URL("search.json", SITE), { cache: "no-cache" });
  return new Results(box, new Finder(await response.json()));
}

export class Results {
  private query: string | undefined;
  private readonly found = new WeakMap<Element, Found>();

  constructor(
    private readonly box: HTMLElement,
    private readonly finder: Finder,
  ) {}

  show(query: string): void {
    if (query === this.query) return;
    this.query = query;
    const found = this.finder.find(query);
    const items = found.slice(0, MOST_SHOWN).map((section) => this.item(section, query));
    part(this.box, "ol").replaceChildren(...items);
    part(this.box, ".found").scrollTop = 0;
    say(part(this.box, "[role=status]"), summary(query, found.length));
  }

  /** What to do once the page that a result leads to is on show. */
  landingOf(link: HTMLAnchorElement): (page: Page) => void {
    const [found, query = ""] = [this.found.get(link), this.query];
    return (page) => land(page, query, found?.terms ?? []);
  }

  private item(found: Found, query: string): HTMLElement {
    const { address, page, title, text, terms } = found;
    const marked = (words: string) => {
      let done = 0;
      const pieces = matchesIn(words, query, terms).flatMap(([from, to]) => {
        const before = words.slice(done, from);
        done = to;
        return [before, el("mark", {}, words.slice(from, to))];
      });
      return [...pieces, words.slice(done)];
    };
    const at = matchesIn(text, query, terms)[0]?.[0] ?? 0;
    const link = el(
      "a",
      { href: new URL(address, SITE).href, tabIndex: -1 },
      el("b", {}, ...marked(title)),
      title === page ? "" : el("small", {}, ` ${page}`),
      el("p", {}, ...marked(excerpt(text, at, EXCERPT_LENGTH))),
    );
    this.found.set(link, found);
    return el("li", {}, link);
  }
}

function summary(query: string, count: number): string {
  if (!wordsOf(query).length && !operatorIn(query)) return "Type a word, or a name from the code";
  if (count > MOST_SHOWN) return `The best ${MOST_SHOWN} of ${count} results`;
  return count === 1 ? "1 result" : `${count || "No"} results`;
}
