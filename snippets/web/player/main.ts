/** The page that plays one game: a link's at play/, or else the one that was packed into it. */

import { data, part } from "../dom";
import type { Packed } from "../sharing/web-zip";
import { supported } from "../support";
import { openLink } from "./link";
import { Player } from "./player";
import "./player.css";

if (supported && location.protocol !== "file:") {
  const element = part(document, "live-game");
  const [player, packed] = [new Player(element), data<Packed | null>(element, "packed")];
  if (packed) player.offer(Promise.resolve(packed));
  else openLink(player);
}
