/** Python asks for signals as it runs. A clock answers, so that long work can say where it is. */

export const SIGNAL = 26; // SIGVTALRM
const BEAT_MS = 250;
const POLLS_BETWEEN_LOOKS_AT_THE_CLOCK = 16;

let due = Number.POSITIVE_INFINITY;
let polls = 0;

/** Only what is done inside this has a pulse. */
export function withPulse<T>(work: () => T): T {
  due = Date.now() + BEAT_MS;
  try {
    return work();
  } finally {
    due = Number.POSITIVE_INFINITY;
  }
}

/** Gives the signal if a beat is due, or else 0. Python asks for each digit of a long product. */
export function poll(): number {
  polls = (polls + 1) % POLLS_BETWEEN_LOOKS_AT_THE_CLOCK;
  if (polls || Date.now() < due) return 0;
  due = Date.now() + BEAT_MS;
  return SIGNAL;
}
