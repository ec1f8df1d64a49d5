import type { Data, Words } from "./protocol";

type Child = Node | string;

/** An element with properties and children. Strings go in as text, never as markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return el("button", { type: "button", onclick, className }, label);
}

/** The part of a built element that the build always gives it. */
export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`${root.nodeName} has no ${selector}`);
  return found;
}

/** What the build has told an element: see snippets/build/elements.py. */
export function data<K extends Exclude<keyof Data, keyof Words>>(element: HTMLElement, name: K) {
  return JSON.parse(element.dataset[name] ?? "null") as Data[K];
}

/** The same for plain text, which is "" if the element has none. */
export function attribute(element: HTMLElement, name: keyof Words): string {
  return element.dataset[name] ?? "";
}

/**
 * Sets text only if it has changed, which spares layout and screen readers. It keeps the node, since
 * a new one has each `:has` above it looked at again, and the whole page restyled.
 */
export function say(element: HTMLElement, text: string): void {
  const { firstChild: node, lastChild } = element;
  if (element.textContent === text) return;
  if (text && node instanceof Text && node === lastChild) node.data = text;
  else element.textContent = text;
}

/** Makes a test of whether data differ from the last that it was given, to spare a redrawing. */
export function changeTest(): (data: unknown) => boolean {
  let last = "";
  return (data) => {
    const before = last;
    last = JSON.stringify(data);
    return last !== before;
  };
}

/** Text in which `backticks` mark code. */
export function withCode(text: string): Child[] {
  return text.split("`").map((piece, i) => (i % 2 ? el("code", {}, piece) : piece));
}

export function onResize(element: Element, listener: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(listener);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    parts.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  }
  return btoa(parts.join(""));
}

/** The top of the site, wherever it is hosted. */
export const SITE = new URL("../../../", import.meta.url);

/** The link to the stylesheet that was built with this script, if the page has it. */
export function ourStylesheet(): HTMLLinkElement | undefined {
  const ours = new URL("main.css", import.meta.url).href;
  return [...document.querySelectorAll("link")].find(({ sheet }) => sheet?.href === ours);
}

/** This page's address within the site, such as `chapters/loop/`. */
export function pagePath(): string {
  return location.pathname.slice(SITE.pathname.length).replace(/index\.html$/, "");
}
