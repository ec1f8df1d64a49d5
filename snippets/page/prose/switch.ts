/** <live-switch>: splices a naive variant into its game, alone or beside the real code. */

import { attribute, part } from "../dom";
import { on } from "../events";
import { gameBeside } from "../game/game";
import { optionRow } from "../game/knobs";
import { defineWidget, Widget } from "../widget";

const [OFF, ON, BESIDE] = ["Off", "On", "Side by side"];

class LiveSwitch extends Widget {
  open(): void {
    const game = gameBeside(this);
    if (!game) return;
    const variant = attribute(this, "variant");
    const row = optionRow(part(this, "strong").textContent ?? "", [OFF, ON, BESIDE], (choice) => {
      const beside = choice === BESIDE;
      game.send({ command: "SetSwitch", switch: choice === OFF ? "" : variant, beside });
      game.rewind(true);
      game.dock.pin(this);
    });
    const show = (choice: string) => {
      if (this.dataset.position !== choice) row.show(choice);
      this.dataset.position = choice;
    };
    on(game, "news", ({ position }) => {
      if (position.notice) delete this.dataset.position;
      show(position.switch !== variant ? OFF : position.beside ? BESIDE : ON);
    });
    show(OFF);
    part(this, ".head").append(row.element);
  }
}

defineWidget("live-switch", LiveSwitch);
