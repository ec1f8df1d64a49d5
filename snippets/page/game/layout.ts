/** What the window has room for, and how to change the page without losing the reader's place. */

/** Is a game above its text, rather than beside it? This is the opposite of section.css's query. */
export const stacked = matchMedia(
  "(max-width: 33.99em), (max-width: 59.99em) and (min-height: 36.01em)",
);
export const narrow = matchMedia("(max-width: 59.99em)");
const short = matchMedia("(max-height: 45em)");

const LEAST_SHARE_IN_FLIGHT = 0.6; // of the window's height

/** Is a flight better off with the whole window, given how tall its picture could be in the page? */
export function cramped(tallest: number): boolean {
  return narrow.matches || (short.matches && tallest < LEAST_SHARE_IN_FLIGHT * innerHeight);
}

/** Notes where in the window an element is. The function that it returns scrolls it back there. */
export function markPlace(landmark: Element): () => void {
  const { top } = landmark.getBoundingClientRect();
  return () => {
    const moved = landmark.getBoundingClientRect().top - top;
    if (Math.abs(moved) >= 0.5) scrollBy(0, moved); // any scroll would cut a finger's flick short
  };
}
