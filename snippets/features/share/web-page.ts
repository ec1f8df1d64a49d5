/** Download for the web: one page, with the player and just those files that its game needs. */

import { carrier } from "../../page/carried";
import { part, SITE } from "../../page/dom";
import { Refused, remedy } from "../../page/failures";
import type { Bytes } from "../../page/files/intake";
import type { Extracted } from "../../page/protocol";
import { MARK, type Packed, VERSION, written } from "./packed";
import { piecesFor } from "./pieces";

const CLOSING = "</body></html>";

/** It is made of parts, since no one string should have to hold 100 MB of media. */
export async function webPage(extracted: Extracted, media: Packed["media"]): Promise<Blob> {
  const { standalone: game, imports, origins, has_original } = extracted;
  const { startup, pieces, player } = BUILD;
  const [page, lists] = await Promise.all([textAt(player.page), textAt(player.needs)]);
  const needed = piecesFor(imports, lists);
  const paths = [...Object.values(startup), ...needed.map((each) => `${pieces}${each}.zip`)];
  const source = (path: string) => (path === startup.game && !has_original ? player.bare : path);
  const files = await Promise.all(
    paths.map(async (path) => carrier(path, await bytesAt(source(path)))),
  );
  const packed = written({ game, media, origins, pieces: needed });
  return new Blob([opening(page, game.title), ...files.flat(), ...packed, CLOSING]);
}

/** By way of a document, so that the title stays text. */
function opening(html: string, title: string): string {
  const page = new DOMParser().parseFromString(html, "text/html");
  page.documentElement.setAttribute(MARK, `${VERSION}`);
  for (const place of ["title", "h1", ".marquee"]) part(page, place).textContent = title;
  for (const element of page.querySelectorAll(".of-a-link")) element.remove();
  return `<!doctype html>\n${page.documentElement.outerHTML.slice(0, -CLOSING.length)}`;
}

async function textAt(path: string): Promise<string> {
  return new TextDecoder().decode(await bytesAt(path));
}

async function bytesAt(path: string): Promise<Bytes> {
  const response = await fetch(new URL(path, SITE)).catch(() => undefined);
  const content = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (content) return new Uint8Array(content);
  throw new Refused(`A download that the file needs has failed. ${await remedy("try again")}`);
}
