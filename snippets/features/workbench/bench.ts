/** What the workbench's parts share, and what each kind of game gives it. */

import type { LiveGame } from "../../page/game/game";
import type { Menu } from "../../page/menu";
import type { Session } from "../../page/python/session";
import type { Outcome } from "../../page/status";
import type { Folder } from "../../page/work/folder";
import type { Packed } from "../share/packed";
import type { Project } from "./project";
import type { Tabs } from "./tabs";

export interface Bench {
  /** What is being run, as the address names it. */
  readonly run: string;
  readonly kind: BenchKind;
  /** The game's own files as they were released, by path. */
  readonly released: Record<string, string>;
  readonly element: HTMLElement;
  readonly session: Session;
  readonly game: LiveGame;
  readonly project: Project;
  readonly tabs: Tabs;
  /** What can be done with the files. A kind may add to it. */
  readonly fileMenu: Menu;
  /** Does a task, and says how it went. */
  report(task: () => Outcome | Promise<Outcome>): Promise<void>;
}

export interface BenchKind {
  /** The name of its group in the list named Run. */
  label: string;
  /** The title of each run that it lists, by the run's name in the address. */
  runs(): Map<string, string>;
  /** Names the game that plays a run, and gives its title. None, if the run is of another kind. */
  about(run: string): { game: string; title: string } | undefined;
  folder(session: Session, run: string, released: Bench["released"]): Folder;
  /** The file to open first, and which others are most to do with the run. */
  first(bench: Bench): string;
  concerns(run: string, reference: string): boolean;
  /** Gives the way to bring some files in, if they are plainly of this kind. */
  claim(bench: Bench, files: File[]): Promise<(() => Promise<Outcome>) | undefined>;
  /** Brings in the game of a download for the web that has this name, if it is of this kind. */
  receive(bench: Bench, packed: Packed, name: string): Promise<Outcome> | undefined;
  /** Brings in files that no kind has claimed, while one of its runs is open. */
  add(bench: Bench, files: File[]): Promise<Outcome>;
  /** Its buttons in the bar, which are there whatever is running. */
  buttons(bench: Bench): HTMLElement[];
  /** Adds its own tools, once the workbench has been put together round one of its runs. */
  furnish(bench: Bench): void;
  /** Makes what shows a file that is not text. */
  pane?(bench: Bench, reference: string): HTMLElement;
  /** Gives the way to make a new file of this name, unless it is a text. It may refuse the name. */
  newMedium?(bench: Bench, reference: string): (() => Promise<Outcome>) | undefined;
}
