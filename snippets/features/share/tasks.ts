/** What the buttons under Share do. This is fetched when one is first pressed. */

import { workbenchAddress } from "../../page/addresses";
import { download, fromBase64, pagePath, SITE } from "../../page/dom";
import { zipOf } from "../../page/files/intake";
import type { LiveGame } from "../../page/game/game";
import { shownPath } from "../../page/game/kind";
import type { Enclosures, Extracted } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { WORKBENCH } from "../../page/references";
import { inUnits, listed, type Outcome } from "../../page/status";
import { newId } from "../../page/work/document";
import { folderOn } from "../../page/work/folder";
import { workOf } from "../../page/work/work";
import { author } from "./author";
import { leftBehind } from "./carry";
import { noteDownload } from "./imported";
import { fitted, type Link } from "./link-size";
import { noteSent, originOf } from "./origins";
import { padPreview } from "./pad-preview";
import { soundWarning } from "./sounds";
import { webPage } from "./web-page";

export class Tasks {
  /** Unless `asTyped`, an edit that does not run gives way to its last version that did. */
  constructor(
    private readonly session: Session,
    private readonly game: LiveGame,
    private readonly asTyped: boolean,
  ) {}

  private get changes(): Record<string, string> {
    const [{ edits }, changes] = [this.session, workOf(this.session).changes()];
    for (const reference of this.asTyped ? [] : edits.withdrawn) {
      const good = edits.good[reference]?.at(-1);
      if (good === undefined) delete changes[reference];
      else changes[reference] = good.replace(/\n$/, "");
    }
    return changes;
  }

  private get media(): Record<string, string> {
    const own = folderOn(this.session)?.usedMedia;
    return own ? Object.fromEntries(own) : this.game.setup.media;
  }

  /** Tells of the errors that go with the game, since there was no earlier text to use. */
  private get errors(): string {
    const { broken, withdrawn } = this.session.edits;
    const sent = broken.filter((reference) => !withdrawn.includes(reference)).map(shownPath);
    return sent.length ? `There is an error in ${listed(sent)}, which players may meet too.` : "";
  }

  private get asked() {
    const called = folderOn(this.session)?.name ?? "";
    return { game: this.game.index, as_typed: this.asTyped, called };
  }

  private extract(): Promise<Extracted> {
    return this.session.ask({ command: "share.Extract", ...this.asked });
  }

  async shareLink(): Promise<Link> {
    const [edits, editors] = [this.changes, workOf(this.session).sources()];
    const [game, folder] = [this.game.index, folderOn(this.session)];
    const run = folder?.linkedRun;
    const page = run ? workbenchAddress(run) : new URL(pagePath(), SITE);
    const link = await this.linked(
      page,
      edits,
      folder ? this.media : {}, // the page that opens it has an example's own
      "It holds this page's edits, the seed and the run.",
      (enclosures) =>
        this.session.ask({ command: "share.MakeLink", game, edits, editors, enclosures }),
    );
    if (link.address && run) this.noteSent(edits, run);
    return link;
  }

  async playLink(): Promise<Link> {
    const { standalone, left_out, controls } = await this.extract();
    const promise = `Whoever opens it can play “${standalone.title.replaceAll("`", "'")}” with one press.`;
    const link = await this.linked(
      new URL("play/", SITE),
      standalone.files,
      this.media,
      (this.errors || promise) + without(left_out),
      (enclosures) => this.session.ask({ command: "share.MakePlayLink", standalone, enclosures }),
    );
    if (link.address) this.noteSent(standalone.files, standalone.run);
    return { ...link, pad: padPreview(controls) };
  }

  /** `make` gives the fragment of a link to `page` that holds these texts. */
  private async linked(
    page: URL,
    texts: Record<string, string>,
    media: Record<string, string>,
    words: string,
    make: (enclosures: Enclosures) => Promise<string>,
  ): Promise<Link> {
    const folder = folderOn(this.session);
    const rest = { author: author(), origin: folder ? originOf(folder, texts) : null };
    const holding = async (media: Enclosures["media"]) =>
      `${page}#${await make({ ...rest, media })}`;
    return { ...(await fitted(texts, media, holding)), words: words + soundWarning(media) };
  }

  /** A remix comes back to this page if that has the game's whole files, or else to `run`. */
  private noteSent(texts: Record<string, string>, run: string): void {
    const [work, paths] = [workOf(this.session), Object.keys(texts)];
    const open = document.querySelector<HTMLElement>("live-workbench")?.dataset.run;
    const isHere = !open && paths.length && paths.every((path) => work.hasPlaceFor(path));
    const home = isHere ? new URL(pagePath(), SITE) : workbenchAddress(open ?? run);
    if (!(work.visiting || this.game.setup.path)) noteSent(texts, this.media, home);
  }

  async forTheWeb(): Promise<Outcome> {
    const [extracted, { media }] = [await this.extract(), this];
    const name = `${fileName(extracted.standalone.title)}.html`;
    const content = await webPage(extracted, media);
    download(name, content);
    const how = "Open it to play, attach it to a message, or upload it as it is to itch.io.";
    const warnings =
      without(extracted.left_out) + lacking(extracted.unavailable) + soundWarning(media);
    const words = `\`${name}\` is your whole game, in ${inUnits(content.size)}. ${how}${warnings} ${this.errors}`;
    return [words, padPreview(extracted.controls)];
  }

  async forTheDesktop(): Promise<string> {
    const [{ changes, media }, work, id] = [this, workOf(this.session), newId(Date.now())];
    const project = await this.session.ask({
      command: "share.MakeProject",
      ...this.asked,
      id,
      media: Object.keys(media),
    });
    const name = fileName(project.title);
    const scenes = Object.entries(this.game.setup.media).map(([p, each]) => [p, fromBase64(each)]);
    const plain = { ...project.files, ...Object.fromEntries(scenes) };
    const files = (await folderOn(this.session)?.onDisk(project.files)) ?? plain;
    download(`${name}.zip`, await zipOf(files, `${name}/`));
    if (project.tracked && work.page === WORKBENCH && !work.visiting)
      noteDownload(work, id, changes);
    return `Unzip \`${name}.zip\`. The first command in its ${project.guide} starts your game. ${leftBehind(project.left_out)}`;
  }

  async record(): Promise<string> {
    const text = await this.session.ask({ command: "share.MakeRecording", game: this.game.index });
    download("my-run.upriver.json", text);
    const { any, withdrawn } = this.session.edits;
    const which = withdrawn.length ? ", with the last version of your edits that worked" : "";
    return any
      ? `It is a run of your edited game${which}. In the folder from Download game, \`python -m game watch my-run.upriver.json\` plays it.`
      : "`upriver watch my-run.upriver.json` plays it on the desktop.";
  }
}

function fileName(title: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-");
}

function lacking(modules: string[]): string {
  return modules.length ? ` It imports ${listed(modules)}, which cannot go in the file.` : "";
}

function without(paths: string[]): string {
  if (!paths.length) return "";
  return ` That game does not use ${listed(paths)}, so your edit there is left out.`;
}
