/** Everything that can be on a page. Each of these registers itself. */

import "./game/game";
import "./editor/snippet";
import "./editor/strays";
import "./editor/save-key";
import "./inside/start";
import "./names/start";
import "./prose/switch";
import "./prose/slider";
import "./prose/action";
import "./prose/figure";
import "./prose/prediction";
import "./prose/exercise";
import "./prose/progress";
import "./flicker/meter";
import "./flicker/glass";
import "./flicker/restyle";
import "./arcade/arcade";
import "./sharing/bar";
import "./workbench/later";
import "./sharing/visit";
import "./sharing/drop";
import "./sharing/backup";
import "./program/course";
