/** The buttons beside the title: Pause, Mute and Full screen. */

import { Maximize, Pause } from "lucide-static";
import { el } from "../../../page/dom";
import { muteIcon } from "../../../page/game/toggles";
import { iconButton } from "../../../page/icons";

export function controls(game: HTMLElement, pause: () => void): HTMLElement {
  const fill = iconButton("Full screen", Maximize, () =>
    document.fullscreenElement ? document.exitFullscreen() : game.requestFullscreen(),
  );
  fill.hidden = !document.fullscreenEnabled; // as on an iPhone, or in a frame that forbids it
  game.onfullscreenchange = () => {
    fill.ariaPressed = `${Boolean(document.fullscreenElement)}`;
  };
  const pauser = iconButton("Pause", Pause, pause, "pause-button");
  return el("div", { className: "controls" }, pauser, muteIcon(new AbortController().signal), fill);
}
