/** Runs first thing, so that on a page with a game Python starts while the rest is loading. */

import { Sandbox } from "./python/sandbox";

const site = document.currentScript?.dataset.site;
if (site) window.earlySandbox = new Sandbox(new URL(site, location.href));
document.documentElement.classList.replace("no-js", "js");
