/** The arcade's records, as text that only Python reads. */

import { store } from "./browser";

export const RECORDS = "upriver:records";

export function storedRecords(): string | null {
  try {
    return localStorage.getItem(RECORDS);
  } catch {
    return null; // storage is switched off
  }
}

/** Those that Restore my work has brought from other browsers, for Python to merge in. */
export function restoredRecords(since = 0): string[] {
  const counts = (id: string) => id.startsWith("records:") && Number(id.split(":")[1]) >= since;
  return store.all().flatMap((e) => (counts(e.id) && "value" in e ? `${e.value}` : []));
}
