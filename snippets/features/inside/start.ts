/** Gives each game its Inspect button and its line for errors. The rest waits to be needed. */

import { ListTree } from "lucide-static";
import { button, changeTest, el, withCode } from "../../page/dom";
import { snippetFor } from "../../page/editor/snippet";
import { on } from "../../page/events";
import { fetched } from "../../page/failures";
import { gameBeside, games, type LiveGame } from "../../page/game/game";
import { labelledButton } from "../../page/icons";
import type { Answer } from "../../page/protocol";
import type { Session } from "../../page/python/session";
import { asLeft } from "../../page/site/as-left";
import { onEachPage } from "../../page/widget";
import type { Inside } from "./inside";
import "./start.css";

function prepare(session: Session, game: LiveGame): void {
  let inside: Promise<Inside> | undefined;
  let loaded: Inside | undefined;
  const load = () => {
    inside ??= fetched(import("./inside")).then(({ Inside }) => {
      session.signal.throwIfAborted(); // or it would hold on to a page that has been left
      loaded = new Inside(session, game, inspect);
      return loaded;
    });
    return inside;
  };
  const line = el("div", { className: "mishap", role: "alert" });
  const use = (action: (inside: Inside) => void) =>
    load().then(action, ({ message }: Error) => {
      line.replaceChildren(el("p", {}, message));
      game.screen.element.append(line);
    });
  const inspect = labelledButton(
    "Inspect",
    ListTree,
    () => use((it) => it.toggleInspect()),
    "quiet",
  );
  inspect.ariaExpanded = "false";
  if (!game.setup.bare) game.transport.addTool(inspect);
  on(game, "news", () => {
    if (game.position?.state === "paused" && !game.setup.bare) load().catch(() => {});
  });
  game.closest(".game-section")?.addEventListener("focusin", ({ target }) => {
    const inEditor = (target as Element).matches(".cm-content");
    if (inEditor && !game.setup.bare) load().catch(() => {});
  });
  on(game, "pick", (calls) => {
    load().then(
      (it) => it.pick(calls),
      () => {},
    );
  });
  on(game, "reveal", (path) => use((it) => it.reveal(path)));
  const tree = asLeft("inspect", () => loaded?.tree);
  if (tree) session.answered.then(() => game.nextReport()).then(() => use((it) => it.reopen(tree)));
  on(game, "point", (click) => {
    if (game.dataset.state !== "playing" && !game.setup.bare) use((it) => it.pointAt(click));
  });

  const isNew = changeTest();
  session.onAnswer((answer) => {
    const trouble = troubleOf(game, answer);
    if (session.edits.waiting || !isNew(trouble ?? "")) return;
    if (!trouble) return line.remove();
    const { editor, editorLine, where, message, tick } = trouble;
    const go = button("Show me", () => use((it) => it.showTrouble(editor, editorLine, tick, go)));
    line.replaceChildren(el("p", {}, el("b", {}, `${where}. `), ...withCode(message)), go);
    game.screen.element.append(line);
  });
}

/** The edit that failed in this game's run, or else the first beside it that was withdrawn. */
function troubleOf(game: LiveGame, { problems, withdrawn, failure }: Answer) {
  const beside = (reference: string) => gameBeside(snippetFor(reference) ?? game) === game;
  const ours = failure?.game === game.index ? failure : undefined;
  const editor = ours?.reference ?? withdrawn.find(beside) ?? "";
  const problem = problems[editor];
  if (!problem || snippetFor(editor)?.completing) return;
  const file = editor.split(":")[0]?.split("/").at(-1);
  const line = problem.line + (snippetFor(editor)?.firstLine ?? 1) - 1;
  const where = `${file}, line ${line}${ours?.tick ? `, tick ${ours.tick}` : ""}`;
  return { editor, editorLine: problem.line, where, message: problem.message, tick: ours?.tick };
}

onEachPage((session) => {
  for (const game of games()) prepare(session, game);
});
