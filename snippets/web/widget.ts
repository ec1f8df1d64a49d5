import type { LiveSnippet } from "./editor/snippet";
import type { LiveGame } from "./game/game";
import type { Session } from "./python/session";

/** An element that the build wrote as plain HTML, and that comes alive when its page opens. */
export abstract class Widget extends HTMLElement {
  abstract open(session: Session): void;

  /** The game that this part of the page is about. */
  get game(): LiveGame | undefined {
    return (
      (this.closest(".game-section") ?? document).querySelector<LiveGame>("live-game") ?? undefined
    );
  }
}

export function snippets(): LiveSnippet[] {
  return [...document.querySelectorAll<LiveSnippet>("live-snippet")];
}

export function snippetFor(reference: string | undefined): LiveSnippet | undefined {
  return snippets().find((snippet) => snippet.reference === reference);
}
