/** How a feature joins in: it registers what to do as each page opens. */

import type { Session } from "./python/session";

/** An element that the build wrote as plain HTML, and that comes alive when its page opens. */
export abstract class Widget extends HTMLElement {
  abstract open(session: Session): void;
}

const openers: ((session: Session) => void)[] = [];

/** They run in the order of their imports, so each finds those that it depends on already open. */
export function onEachPage(open: (session: Session) => void): void {
  openers.push(open);
}

export function defineWidget(name: string, widget: new () => Widget): void {
  customElements.define(name, widget);
  onEachPage((session) => {
    for (const element of document.querySelectorAll<Widget>(name)) element.open(session);
  });
}

export function openWidgets(session: Session): void {
  for (const open of openers) open(session);
}
