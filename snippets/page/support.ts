/** The oldest browsers that the site's scripts run in. The build compiles for the same ones. */

const TOO_OLD =
  "This browser is too old to run the games, though you can read about them. " +
  "They need Safari 16.4, Chrome 112 or Firefox 121, or anything later.";

/** Asks for the newest thing that we use of Safari's, of Firefox's and of Chrome's. */
export const supported =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color: color-mix(in srgb, red, red)");

export function sayTooOld(): void {
  const notice = document.createElement("p");
  notice.className = "trouble";
  notice.setAttribute("role", "alert");
  notice.textContent = TOO_OLD;
  document.querySelector("article")?.prepend(notice);
}
