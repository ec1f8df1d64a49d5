/** What the page and Python say to each other. snippets/runtime/page.py is the other end. */

export type Tone = "warm" | "cool" | "red" | "violet" | "grey";
export type Setting = number | string | boolean;

/** The game it is for (or null for the page), a method's name, and its arguments. */
export type Order = [game: number | null, name: string, ...rest: unknown[]];

export interface Request {
  open?: { scenes: string[]; figures: string[]; upcoming: string[] };
  orders: Order[];
  frames: [game: number, elapsed: number, devices: string[][]][];
  calm: boolean;
  muted: boolean;
}

export interface Answer {
  games: News[];
  figures: Record<string, string>;
  results: unknown[];
  problems: Record<string, [line: number, message: string]>;
  good: Record<string, string[]>;
  samples: Record<number, [rate: number, base64: string]>;
  arcadeNews: boolean;
  busy: boolean;
}

/** The arcade's records: see snippets/runtime/arcade.py. */
export interface Board {
  save: string | null;
  fault: string;
  news: string[];
  awake: boolean;
  scores: Record<string, string[]>;
  achievements: { title: string; goal: string; earned: boolean }[];
}

export interface News {
  state: "ready" | "playing" | "paused";
  flying: boolean;
  tick: number;
  ticks: number;
  ownRun: boolean;
  runPutBy: boolean;
  switch: string;
  beside: boolean;
  notice: string;
  stale: boolean;
  sounds?: number[];
  picture?: [start: number, end: number];
  instruments?: Instruments;
  report?: Report;
}

export interface Instruments {
  size: [number, number];
  summary: string;
  columns: string[];
  watched: string[][];
  values: Record<string, number | string>;
  handles: { name: string; x: number; y: number }[];
  printed: string[];
}

export interface Report {
  digest: string;
  runDigest: string;
  verdict: string;
  marks: [tick: number, label: string, tone: Tone][];
  rival: string;
  plots: Plot[];
  memory: Memory;
}

export interface Memory {
  run: { seed: number; start: number; ticks: number; keys: string; title: boolean };
  settings: Record<string, unknown>;
}

export interface Plot {
  title: string;
  x: number[];
  series: { label: string; values: (number | null)[]; tone: Tone; ghost: boolean }[];
  guides: Record<string, number>;
  cursor: string;
  x_label: string;
  knob: string;
}

export interface Knob {
  name: string;
  label: string;
  default: Setting;
  low: number;
  high: number;
  step: number;
  unit: string;
  choices: string[];
}

export interface Setup {
  knobs: Knob[];
  playable: boolean;
  keyHelp: string;
  audible: boolean;
  bare: boolean;
  pointer: string;
  recordable: boolean;
  seed: number;
  start: number;
  /** The next page's scenes. */
  upcoming: string[];
}
