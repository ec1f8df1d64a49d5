/** Makes a view the window of a pygame program. */

import type { View } from "../../../page/game/kind";
import type { Painter } from "../../../page/game/screen";
import { listen } from "./input";
import { paint, pixelsAcross } from "./painter";
import { Voices } from "./voices";

export async function openWindow(view: View): Promise<Painter> {
  const voices = new Voices(view);
  return { voices, pixelsAcross, paint, follow: listen(view), take: (media) => voices.take(media) };
}
