/** Brings each page to life as it opens. */

import "uplot/dist/uPlot.min.css";
import "./styles/site.css";
import "./styles/section.css";
import "./styles/game.css";
import "./styles/instruments.css";
import "./styles/editable.css";
import "./styles/code.css";
import "./styles/prose.css";
import "./features";

import { reducedMotion } from "./dom";
import { silent } from "./game/speaker";
import { startMaterial } from "./material";
import { finishArriving, keepOffline, keepWorkerAcrossPages, releaseChanged } from "./navigation";
import { Python } from "./python/python";
import { Session } from "./python/session";
import { openWidgets } from "./widget";

let leaving = new AbortController();

async function openPage(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  if (releaseChanged()) return location.reload();
  const comfort = () => ({ calm: reducedMotion.matches, muted: silent() });
  const session = new Session(leaving.signal, Python.get, comfort);
  openWidgets(session);
  finishArriving();
  if (!session.games.length) return;
  session.run();
  session.answered.then(() => setTimeout(keepOffline, 500));
  await session.lull;
}

keepWorkerAcrossPages();
startMaterial(openPage(), openPage);
