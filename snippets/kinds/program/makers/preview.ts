/** Shows a file that is not text, and the lines of Python that use it. */

import { Check, Copy } from "lucide-static";
import { el, fromBase64 } from "../../../page/dom";
import { iconButton, relabel } from "../../../page/icons";
import { FONT_FILE, MEDIUM } from "../names";

const SOUND_FILE = /\.(wav|og[ga]|opus|mp3|flac|m4a)$/i;

/** Gives an address that an `<audio>` may play, until the page is left. */
export function addressOf(base64: string, signal: AbortSignal): string {
  const type = base64.startsWith(btoa("RIF")) ? "audio/wav" : ""; // Safari has to be told
  const address = URL.createObjectURL(new Blob([fromBase64(base64)], { type }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}

export function preview(path: string, base64: string, signal: AbortSignal): HTMLElement {
  const shown = el("div", { className: "preview" });
  if (SOUND_FILE.test(path)) {
    shown.append(el("audio", { src: addressOf(base64, signal), controls: true }));
  } else if (MEDIUM.test(path)) {
    const image = el("img", { src: `data:image/*;base64,${base64}`, alt: path });
    image.onload = () => shown.append(`${image.naturalWidth} by ${image.naturalHeight} pixels`);
    shown.append(image);
  } else shown.append("This file is kept as it came, and cannot be edited here.");
  return shown;
}

/** Gives each line by what it does. `code` is searched for what the program calls its window. */
export function linesFor(path: string, code: string): Record<string, string> {
  const stem = path.replace(/^.*\/|\.\w+$/g, "").toLowerCase();
  const name = (kind: string) => `${stem.replace(/\W+/g, "_")}_${kind}`.replace(/^\d/, "_$&");
  const [font, sound, image] = [name("font"), name("sound"), name("image")];
  const [, screen = "screen"] = /([\w.]+) *= *(\w+\.)?display\.set_mode/.exec(code) ?? [];
  const quoted = JSON.stringify(path);
  if (FONT_FILE.test(path)) return { load: `${font} = pygame.font.Font(${quoted}, 24)` };
  if (SOUND_FILE.test(path))
    return { load: `${sound} = pygame.mixer.Sound(${quoted})`, play: `${sound}.play()` };
  if (!MEDIUM.test(path)) return {};
  return {
    load: `${image} = pygame.image.load(${quoted})`,
    enlarge: `${image} = pygame.transform.scale_by(${image}, 4)`,
    draw: `${screen}.blit(${image}, (100, 100))`,
  };
}

/** If the browser will not copy it, it is left selected. */
export function lineToCopy([verb, line]: [string, string]): HTMLElement {
  const [code, name] = [el("code", {}, line), `Copy the line to ${verb} it`];
  const copy = iconButton(name, Copy, async () => {
    try {
      await navigator.clipboard.writeText(line);
      relabel(copy, "Copied", Check);
    } catch {
      getSelection()?.selectAllChildren(code);
    }
  });
  copy.onblur = () => relabel(copy, name, Copy);
  return el("p", {}, el("small", {}, `To ${verb} it`), code, copy);
}
