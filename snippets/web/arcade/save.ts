/** The records in the browser's storage, as text that only Python reads. */

import { store } from "../work/browser";

const KEY = "upriver:records";
const UNSAVED = "Your records will not outlast this visit: the browser's storage is full or off.";

export function storedRecords(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // storage is switched off
  }
}

/** Those that Restore my work has brought from other browsers, for Python to merge in. */
export function restoredRecords(): string[] {
  return store
    .all()
    .flatMap((e) => (e.id.startsWith("records:") && "value" in e ? `${e.value}` : []));
}

export class Save {
  /** Stands in for the storage, if the browser will not let us use it. */
  private spare: string | null = null;

  constructor(changedElsewhere: () => void, signal: AbortSignal) {
    addEventListener("storage", ({ key }) => key === KEY && changedElsewhere(), { signal });
  }

  read(): string | null {
    return storedRecords() ?? this.spare;
  }

  /** Keeps the text, having first set aside a save with a fault. Says what the reader must know. */
  write(text: string | null, fault: string): string {
    const aside = `${KEY}@${Date.now()}`;
    const found = fault && `Your saved records are ${fault}. `;
    this.spare = text;
    try {
      if (fault) localStorage.setItem(aside, localStorage.getItem(KEY) ?? "");
      if (text === null) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, text);
    } catch {
      return found + UNSAVED;
    }
    return found && `${found}They are set aside, unchanged, in this browser's storage as ${aside}.`;
  }
}
