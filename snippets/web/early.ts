/** Runs first thing, so that on a page with a game Python starts while the rest is loading. */

import { spawn } from "./python/spawn";

const url = document.currentScript?.dataset.worker;
if (url && !window.earlyWorker && document.readyState === "loading") {
  window.earlyWorker = spawn(new URL(url, location.href));
}
document.documentElement.classList.replace("no-js", "js");

// Where storage is switched off, even naming it throws, and Material would stop there.
for (const name of ["localStorage", "sessionStorage"] as const) {
  try {
    window[name].length;
  } catch (refusal) {
    const refuse = () => {
      throw refusal;
    };
    const value = Object.create({ getItem: () => null, setItem: refuse, removeItem: refuse });
    Object.defineProperty(window, name, { value });
  }
}
