/** Draws a game's controls as keys for two thumbs, each of which has a side. */

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete } from "lucide-static";
import { el } from "../dom";
import { icon } from "../icons";
import type { Controls } from "../protocol";
import { CLICKS, isAside, labelOf } from "./controls";

/** The key that swaps the others for letters, and back. */
export const KEYBOARD = "Keyboard";

const WAYS = ["left", "right", "up", "down"];
const MOST_KEYS = 24;
const LETTERS = [
  [..."12345qwertasdfg", "ShiftLeft", ..."zxcv", "Space"],
  [..."67890yuiophjkl", "Backspace", ..."bnm,.-'", "Enter"],
];
const SIGNS = new Map(
  Object.entries({
    Left: ArrowLeft,
    Right: ArrowRight,
    Up: ArrowUp,
    Down: ArrowDown,
    Backspace: Delete,
  }),
);
/** On a keyboard, these belong to the player who has WASD. */
const LEFT_HANDS = /^(Space|Tab|\w+Left|[1-5qertfgzxcvb])$/;

export function padSides({ crosses, keys, typing }: Controls, letters = false): HTMLElement[] {
  const shown = keys.slice(0, MOST_KEYS);
  const aside = [...shown.filter(isAside), ...(typing ? [KEYBOARD] : [])];
  const words = shown.filter((name) => !isAside(name) && name.length > 1);
  // They are laid out from the bottom right, and are to read in order from the top left.
  const main = [
    ...words,
    ...shown
      .filter((name) => name.length === 1)
      .sort()
      .reverse(),
  ];
  const [first, second] = crosses.map(cross);
  const [leftHand = [], rightHand = []] = LETTERS;
  if (letters) {
    const escapes = shown.filter((name) => name === "Escape");
    return sides(
      [group("aside", escapes), group("letters", leftHand)],
      [group("aside", [KEYBOARD]), group("letters", rightHand)],
    );
  }
  if (!second) return sides([first], [group("aside", aside), group("main", main)]);
  const left = main.filter((name) => LEFT_HANDS.test(name));
  const right = [...aside, ...main.filter((name) => !left.includes(name))];
  return sides([group("aside", left), first], [group("aside", right), second]);
}

function sides(...both: (HTMLElement | undefined)[][]): HTMLElement[] {
  const filled = both.map((parts) => parts.filter((part) => part !== undefined));
  if (!filled.flat().length) return [];
  return filled.map((parts) => el("div", { className: "thumb" }, ...parts));
}

function group(className: string, names: string[]): HTMLElement | undefined {
  if (!names.length) return undefined;
  const element = el("div", { className }, ...names.map(key));
  element.dataset.across = `${Math.min(4, Math.ceil(Math.sqrt(names.length)))}`;
  return element;
}

function cross(names: string[]): HTMLElement {
  const element = el("div", { className: "cross" });
  for (const [place, way] of WAYS.entries()) {
    if (names[place]) element.appendChild(key(names[place])).classList.add(way);
  }
  return element;
}

/** It is no <button>, since it must never take the focus from the game. */
function key(name: string): HTMLElement {
  const label = labelOf(name);
  const sign = SIGNS.get(label);
  const element = el("span", { role: "button", ariaLabel: label });
  element.append(...(sign ? icon(sign).children : [label]));
  element.dataset.control = name;
  element.classList.toggle("word", !sign && label.length > 1);
  if (name === KEYBOARD || CLICKS.includes(name)) element.ariaPressed = "false";
  return element;
}
