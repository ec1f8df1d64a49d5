/** What programs add to the site: a title bar over each, the course, and a place on the workbench. */

import { X } from "lucide-static";
import { defineBenchKind } from "../../features/workbench/start";
import { el, say } from "../../page/dom";
import { on } from "../../page/events";
import { games, type LiveGame } from "../../page/game/game";
import { defineLaterWidget, onEachPage } from "../../page/widget";
import "./class/class.css";
import { iconButton } from "../../page/icons";
import "./course/course";
import "./homes";
import "./program.css";

function addTitleBar(game: LiveGame): void {
  const quit = () => {
    game.fly(game.position?.flying ? "Resume" : "TakeOver");
    game.events.push("quit");
  };
  const close = Object.assign(iconButton("Close the window", X, quit), { disabled: true });
  const [caption, status] = [el("span"), el("p", { className: "window-status", role: "status" })];
  const bar = el("div", { className: "title-bar" }, caption, close);
  if (!game.setup.path) game.screen.element.before(bar); // an example is a picture in the text
  game.screen.glass.append(status);
  on(game, "news", ({ picture }) => {
    if (!picture) return;
    say(caption, `${picture.values.caption}`);
    say(status, `${picture.values.status}`);
    game.classList.toggle("windowless", `${picture.values.status}`.startsWith("No window"));
    close.toggleAttribute("disabled", Boolean(picture.values.status));
  });
}

onEachPage(() => {
  for (const game of games()) if (game.setup.kind === "program") addTitleBar(game);
});
defineLaterWidget("live-mine", async () => (await import("./mine")).LiveMine);
defineBenchKind(async () => (await import("./workbench/bench")).PROGRAMS);
defineLaterWidget("live-class", async () => (await import("./class/class")).LiveClass);
