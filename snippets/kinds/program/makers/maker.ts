/** What the editors of pictures and of sounds have in common. All contents are in Base64. */

/** Saves that follow each other with the same `gesture` are undone as one. */
export type Save = (contents: string, gesture?: string) => void;

export interface Editor {
  readonly element: HTMLElement;
  /** Its own button, for the caption. */
  readonly tool: HTMLElement;
  /** Says whether it can edit this file, and shows it if so. */
  show(contents: string): boolean;
}
