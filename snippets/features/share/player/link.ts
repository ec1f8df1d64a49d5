/** Reads the play link in the address, or takes a lent game, and fills in what goes around its game. */

import { holdsLink, workbenchAddress } from "../../../page/addresses";
import { el, part, SITE } from "../../../page/dom";
import { Refused } from "../../../page/failures";
import type { Changes, PlayLink } from "../../../page/protocol";
import { NOWHERE } from "../../../page/work/store";
import { byline, changeViews, LOST } from "../changes";
import { notePlayed } from "../consent";
import { inForce } from "../outdated";
import type { LendingFrame } from "../packed";
import { newSession, type Player } from "./player";

const NO_LINK =
  "This page plays a game from a link, and this address has none. If you were sent one, ask for it again.";

const IF_YOURS =
  "If you have the first game in this browser, Change it yourself lets you take these changes.";

export function openLink(player: Player): void {
  const lent = (frameElement as LendingFrame | null)?.lent;
  if (lent) {
    player.storage = NOWHERE;
    player.offer(Promise.resolve(lent));
    part(document, ".cover button").focus();
    return;
  }
  addEventListener("hashchange", () => location.reload()); // so that nothing of one reaches the next
  if (!holdsLink(location.hash)) {
    const home = el("a", { href: SITE.href, className: "primary" }, "Make a game of your own");
    player.cover.show("", NO_LINK, home);
    return;
  }
  const { hash } = location;
  player.onplay = () => notePlayed(hash);
  showTitle(label());
  const game = read().then(({ game, changes }) => {
    showTitle(game.title);
    offerCode(changes, game.run);
    if (Object.keys(changes.lost).length) throw new Refused(`${LOST} See the code shows which.`);
    return { game: { ...game, files: inForce(changes) }, asSent: game.files, media: changes.media };
  });
  player.offer(game);
  part(document, "footer").hidden = false;
  part(document, ".cover button").focus();
}

/** The title as the address spells it, to go on with while Python starts. */
function label(): string {
  const words = new URLSearchParams(`label=${location.hash.split(".", 2)[1] ?? ""}`).get("label");
  return location.hash.split(".").length > 2 ? `${words}`.replace(/\p{C}/gu, " ").slice(0, 60) : "";
}

function showTitle(title: string): void {
  if (!title) return;
  document.title = title;
  for (const place of document.querySelectorAll("h1, .marquee")) place.textContent = title;
}

async function read(): Promise<PlayLink> {
  const over = new AbortController();
  const session = newSession(over.signal);
  const failed = new Promise<never>((_, fail) => session.onFailure(fail));
  const fragment = location.hash.slice(1);
  const link = session.ask({ command: "share.ReadPlayLink", fragment });
  return Promise.race([failed, link]).finally(() => over.abort());
}

function offerCode(changes: Changes, run: string): void {
  const { diffs, lost, remix } = changes;
  const [code, show] = [part<HTMLDialogElement>(document, "dialog"), part(document, ".see")];
  const changed = Object.keys({ ...diffs, ...lost }).length;
  const same = changed ? "" : "This game is just as the site has it.";
  part(code, ".changes").replaceChildren(...changeViews(changes), same);
  if (remix) {
    part(code, "h2").textContent = "What this remix says it changed";
    part(code, ".changes").prepend(el("p", {}, IF_YOURS));
  }
  if (byline(changes)) part(document, "footer p").textContent = byline(changes);
  show.onclick = () => code.showModal();
  part<HTMLAnchorElement>(document, ".change").href = workbenchAddress(run) + location.hash;
  part(document, "footer").classList.add("read");
}
