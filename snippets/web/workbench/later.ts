/** Only the workbench's own page fetches its script. */

import { defineLaterWidget } from "../widget";
import "./workbench.css";
import "./bar.css";
import "./side.css";
import "./desk.css";
import "./dialog.css";
import "./narrow.css";

defineLaterWidget("live-workbench", async () => (await import("./workbench")).LiveWorkbench);
