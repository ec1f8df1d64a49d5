import { Refused } from "../python/failures";

/** Does a task, and has `tell` say how it went. */
export async function attempt(
  task: () => Promise<string>,
  tell: (words: string, refused: boolean) => void,
): Promise<void> {
  try {
    tell(await task(), false);
  } catch (error) {
    if (error instanceof Refused) return tell(`${error.message} Nothing has been changed.`, true);
    tell(`Upriver itself has gone wrong, through no fault of yours: ${error}`, true);
  }
}
