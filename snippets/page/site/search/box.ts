/** The search box and its keys. The search itself is fetched when the box is first used. */

import { part, say } from "../../dom";
import { remedy } from "../../failures";
import { goTo } from "../navigation";

type Results = import("./results").Results;

export function startSearchBox(): void {
  const box = part(document, ".search-box");
  const input = part<HTMLInputElement>(box, "input");
  const status = part(box, "[role=status]");
  let loading: Promise<Results | undefined> | undefined;
  let attempts = 0;
  let opener: WeakRef<Element> | undefined;

  const load = async () => {
    say(status, "Loading the search…");
    try {
      // A browser never asks again for a module that failed, unless its address differs.
      const address = new URL(`results.js#${attempts++}`, import.meta.url).href;
      const { loadResults }: typeof import("./results") = await import(address);
      return await loadResults(box);
    } catch {
      say(status, `The search did not load. ${await remedy("try again")}`);
      loading = undefined;
    }
  };
  const search = async () => {
    loading ??= load();
    const results = await loading;
    results?.show(input.value);
    return results;
  };
  const open = () => {
    box.classList.add("open");
    input.focus({ preventScroll: true });
    search();
  };
  const close = () => {
    box.classList.remove("open");
    if (box.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  };
  const choose = async (link: HTMLAnchorElement) => {
    close();
    const land = (await loading)?.landingOf(link);
    const page = await goTo(new URL(link.href));
    if (page) land?.(page);
  };
  const links = () => [...box.querySelectorAll("a")];
  const isOpen = () => box.classList.contains("open");

  input.oninput = open;
  input.onfocus = ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !box.contains(relatedTarget)) {
      opener = new WeakRef(relatedTarget);
    }
    if (!isOpen()) input.select();
    open();
  };
  part(box, "form").onreset = close;
  part(box, "form").onsubmit = async (event) => {
    event.preventDefault();
    await search();
    const [first] = links();
    if (first && isOpen()) choose(first);
  };
  box.onclick = (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    choose(link);
  };
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      const stops: Element[] = [input, ...links()];
      const next = (stops.indexOf(event.target as Element) + step) % stops.length;
      (stops.at(next) as HTMLElement).focus();
    } else if (event.key === "Escape") {
      close();
      (opener?.deref() as HTMLElement | undefined)?.focus({ preventScroll: true });
      opener = undefined;
    } else if (event.key.length === 1 || event.key === "Backspace") {
      input.focus({ preventScroll: true });
    }
  };
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, ({ target }) => box.contains(target as Node) || close());
  }
  addEventListener("popstate", close);
  addEventListener("keydown", (event) => {
    const typing = "textarea, select, [contenteditable], input:not([type=range], [type=checkbox])";
    const busy = event.target instanceof Element && event.target.closest(typing);
    if (event.key !== "/" || busy || event.defaultPrevented || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
}
