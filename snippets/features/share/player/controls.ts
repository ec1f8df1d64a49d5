/** The buttons beside the title: Pause, Mute and Full screen. */

import { Maximize, Pause, Volume2, VolumeX } from "lucide-static";
import { el } from "../../../page/dom";
import { wakeSpeaker } from "../../../page/game/speaker";
import { icon, iconButton } from "../../../page/icons";
import { prefer, prefers } from "../../../page/preferences";

export function controls(game: HTMLElement, pause: () => void): HTMLElement {
  const mute = iconButton("Mute", Volume2, () => {
    prefer("muted", !prefers("muted"));
    showMute();
    wakeSpeaker();
  });
  const showMute = () => {
    mute.ariaPressed = `${prefers("muted")}`;
    mute.replaceChildren(icon(prefers("muted") ? VolumeX : Volume2));
  };
  showMute();
  const fill = iconButton("Full screen", Maximize, () =>
    document.fullscreenElement ? document.exitFullscreen() : game.requestFullscreen(),
  );
  fill.hidden = !document.fullscreenEnabled; // as on an iPhone, or in a frame that forbids it
  game.onfullscreenchange = () => {
    fill.ariaPressed = `${Boolean(document.fullscreenElement)}`;
  };
  const pauser = iconButton("Pause", Pause, pause, "pause-button");
  return el("div", { className: "controls" }, pauser, mute, fill);
}
