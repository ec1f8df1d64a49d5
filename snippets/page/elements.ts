/** The styles that every page has, and the elements that every chapter uses. */

import "uplot/dist/uPlot.min.css";
import "./styles/site.css";
import "./styles/game.css";
import "./styles/transport.css";
import "./styles/pad.css";
import "./styles/instruments.css";
import "./styles/section.css";
import "./styles/pinned.css";
import "./styles/full-screen.css";
import "./styles/editable.css";
import "./styles/code.css";
import "./styles/whole-file.css";
import "./styles/prose.css";
import "./styles/cards.css";
import "./game/game";
import "./editor/snippet";
import "./editor/strays";
import "./editor/save-key";
import "./prose/switch";
import "./prose/slider";
import "./prose/action";
import "./prose/figure";
import "./prose/prediction";
