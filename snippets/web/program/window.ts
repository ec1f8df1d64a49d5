/** Makes a <live-game> the window of a pygame program. Only a page that has one fetches this. */

import type { LiveGame } from "../game/game";
import type { News } from "../protocol";
import { listen } from "./input";
import { loadFont, SurfacePainter } from "./painter";

export { decodedMedia } from "./decode";

export async function openWindow(game: LiveGame): Promise<SurfacePainter> {
  await loadFont();
  const { screen } = game;
  const painter = new SurfacePainter();
  screen.painter = painter;

  const [bar, caption, close, status] = (["div", "span", "button", "p"] as const).map((tag) =>
    document.createElement(tag),
  ) as [HTMLElement, HTMLElement, HTMLButtonElement, HTMLElement];
  Object.assign(close, { type: "button", textContent: "×", ariaLabel: "Close the window" });
  close.onclick = () => {
    if (!game.position?.flying) game.fly("TakeOver");
    else game.fly("Resume");
    game.events.push("quit");
  };
  bar.className = "title-bar";
  bar.append(caption, close);
  Object.assign(status, { className: "window-status", role: "status" });
  screen.element.before(bar);
  screen.glass.append(status);

  let size: [number, number] = [1, 1];
  listen(game, () => size);
  game.addEventListener("news", (event) => {
    const { picture }: News = (event as CustomEvent).detail;
    if (!picture) return;
    const { values, width, height } = picture;
    size = [width, height];
    if (caption.textContent !== values.caption) caption.textContent = `${values.caption}`;
    if (status.textContent !== values.status) status.textContent = `${values.status}`;
    close.disabled = Boolean(values.status);
    screen.canvas.classList.toggle("no-pointer", !values.pointer);
  });
  return painter;
}
