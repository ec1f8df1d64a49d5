/** Only the workbench's own page fetches its script. */

import { defineLaterWidget } from "../widget";
import "./workbench.css";

defineLaterWidget("live-workbench", async () => (await import("./workbench")).LiveWorkbench);
