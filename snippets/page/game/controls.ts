/** What a game's controls are called. */

import type { Controls } from "../protocol";
import { listOf } from "../status";

/** The engine's own, which every game has until its kind says otherwise. */
export const USUAL: Controls = {
  crosses: [["left", "right", "faster", "slower"]],
  keys: ["fire", "pause"],
  typing: false,
  mouse: false,
};
/** These choose which button of the mouse a finger on the picture is. */
export const CLICKS = ["RightClick", "MiddleClick"];

const LABELS = new Map([
  ["faster", "Up"],
  ["slower", "Down"],
  ["fire", "Space"],
  ["pause", "P"],
  ["Escape", "Esc"],
]);
const ASIDE = /^(pause|Escape|F\d+|Meta\w+|\w+Click|Wheel\w+)$/;

/** Gives the words on a key: W, Enter, Left, Right Shift or Right click. */
export function labelOf(name: string): string {
  const words = (LABELS.get(name) ?? name)
    .replace(/^Arrow/, "")
    .replace("Control", "Ctrl")
    .replace(/^(.+)Left$/, "$1")
    .replace(/^(.+)Right$/, "Right$1")
    .replace(/(?<=[a-z])[A-Z\d]/, " $&")
    .replace("Click", "click");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Is it one that a thumb must not come upon by chance? */
export function isAside(name: string): boolean {
  return ASIDE.test(name);
}

/** Such as "WASD, Space, Enter and the mouse". It is empty for a game that reads nothing. */
export function inWords({ crosses, keys, typing, mouse }: Controls): string {
  const steering = crosses.flatMap(([left, right, up, down]) => {
    const labels = [up, left, down, right].flatMap((name) => (name ? [labelOf(name)] : []));
    if (labels.length < 4) return labels;
    return labels[0] === "Up" ? "arrows" : labels.join("");
  });
  const singles = keys.filter((name) => !CLICKS.includes(name) && !name.startsWith("Wheel"));
  const all = [...steering, ...singles.map(labelOf)];
  if (typing) all.push("typing");
  if (mouse) all.push("the mouse");
  return listOf(all);
}
