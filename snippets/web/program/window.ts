/** Makes a <live-game> the window of a pygame program. Only a page that has one fetches this. */

import { button, el, say } from "../dom";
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

  const quit = () => {
    game.fly(game.position?.flying ? "Resume" : "TakeOver");
    game.events.push("quit");
  };
  const close = Object.assign(button("×", quit), { ariaLabel: "Close the window" });
  const caption = el("span");
  const status = el("p", { className: "window-status", role: "status" });
  screen.element.before(el("div", { className: "title-bar" }, caption, close));
  screen.glass.append(status);

  let size: [number, number] = [1, 1];
  let shown = "";
  listen(game, () => size);
  game.addEventListener("news", (event) => {
    const { picture }: News = (event as CustomEvent).detail;
    if (!picture) return;
    const { values, width, height } = picture;
    size = [width, height];
    const latest = `${values.pointer} ${values.status} ${values.caption}`;
    if (latest === shown) return;
    shown = latest;
    say(caption, `${values.caption}`);
    say(status, `${values.status}`);
    close.disabled = Boolean(values.status);
    screen.canvas.classList.toggle("no-pointer", !values.pointer);
  });
  return painter;
}
