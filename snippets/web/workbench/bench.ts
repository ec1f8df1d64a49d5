/** What the workbench's parts share. */

import type { LiveGame } from "../game/game";
import type { Session } from "../python/session";
import type { Outcome } from "../sharing/status";
import type { Project } from "./project";
import type { Tabs } from "./tabs";

export interface Bench {
  /** What is being run, as the address names it. */
  readonly run: string;
  readonly element: HTMLElement;
  readonly session: Session;
  readonly game: LiveGame;
  readonly project: Project;
  readonly tabs: Tabs;
  /** Does a task, and says how it went. */
  report(task: () => Outcome | Promise<Outcome>): Promise<void>;
}
