/** Brings each page to life as it opens. */

import "uplot/dist/uPlot.min.css";
import "./styles/site.css";
import "./styles/section.css";
import "./styles/game.css";
import "./styles/instruments.css";
import "./styles/editable.css";
import "./styles/meter.css";
import "./styles/code.css";
import "./styles/prose.css";
import "./styles/arcade.css";
import "./styles/takeaway.css";

import { LiveArcade } from "./arcade/arcade";
import { restyle } from "./editor/restyle";
import { showShelf } from "./editor/shelf";
import { LiveSnippet } from "./editor/snippet";
import { LiveGame } from "./game/game";
import { LiveMeter } from "./game/meter";
import { startMaterial } from "./material";
import { finishArriving, keepOffline, keepWorkerAcrossPages, releaseChanged } from "./navigation";
import { LiveAction } from "./prose/action";
import { LiveExercise } from "./prose/exercise";
import { LiveFigure } from "./prose/figure";
import { LivePanes, LiveToggle } from "./prose/glass";
import { LivePrediction } from "./prose/prediction";
import { LiveProgress } from "./prose/progress";
import { LiveSlider } from "./prose/slider";
import { LiveSwitch } from "./prose/switch";
import { Python } from "./python/python";
import { Session } from "./python/session";
import { watchForLinks } from "./takeaway/visit";
import { LiveWorkbench } from "./takeaway/workbench";
import type { Widget } from "./widget";

/** In the order in which they open: the later ones work the earlier ones. */
const WIDGETS = {
  "live-game": LiveGame,
  "live-workbench": LiveWorkbench,
  "live-snippet": LiveSnippet,
  "live-switch": LiveSwitch,
  "live-slider": LiveSlider,
  "live-action": LiveAction,
  "live-figure": LiveFigure,
  "live-prediction": LivePrediction,
  "live-exercise": LiveExercise,
  "live-progress": LiveProgress,
  "live-meter": LiveMeter,
  "live-panes": LivePanes,
  "live-toggle": LiveToggle,
  "live-arcade": LiveArcade,
};

let session: Session | undefined;

/** Resolves at once on a page with no game, and otherwise at its session's lull. */
async function openPage(): Promise<void> {
  session?.close();
  if (releaseChanged()) return location.reload();
  const hasGame = document.querySelector("live-game") !== null;
  if (hasGame) Python.get();
  session = new Session();
  for (const name of Object.keys(WIDGETS)) {
    for (const widget of document.querySelectorAll<Widget>(name)) widget.open(session);
  }
  restyle(session.signal);
  showShelf();
  finishArriving();
  if (!hasGame) return;
  watchForLinks(session);
  session.run();
  session.answered.then(() => setTimeout(keepOffline, 500));
  await session.lull;
}

for (const [name, widget] of Object.entries(WIDGETS)) customElements.define(name, widget);
keepWorkerAcrossPages();
startMaterial(openPage(), openPage);
