/** Only the home page fetches its script. */

import { defineLaterWidget } from "../../page/widget";
import "./home.css";

defineLaterWidget(
  "live-demonstration",
  async () => (await import("./demonstration")).Demonstration,
);
