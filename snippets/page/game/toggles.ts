/** Buttons that switch one of the reader's preferences, and show how it stands. */

import { Volume2, VolumeX } from "lucide-static";
import { button } from "../dom";
import { icon } from "../icons";
import { followPreferences, prefer, prefers } from "../preferences";
import { wakeSpeaker } from "./speaker";

export function toggle(label: string, name: "muted" | "crt", signal: AbortSignal) {
  const made = button(label, () => {
    prefer(name, !prefers(name));
    wakeSpeaker();
  });
  followPreferences(signal, () => made.setAttribute("aria-pressed", `${prefers(name)}`));
  return made;
}

export function muteIcon(signal: AbortSignal): HTMLButtonElement {
  const made = toggle("", "muted", signal);
  followPreferences(signal, () => made.replaceChildren(icon(prefers("muted") ? VolumeX : Volume2)));
  return Object.assign(made, { className: "icon mute", ariaLabel: "Mute", title: "Mute" });
}
