/** Each of these registers itself. They open in this order, after the page's own elements. */

import "./inside/start";
import "./names/start";
import "./checks/exercise";
import "./checks/progress";
import "./flicker/meter";
import "./flicker/glass";
import "./flicker/restyle";
import "./arcade/arcade";
import "./share/menu";
import "./share/recipe";
import "./workbench/start";
import "./share/visit";
import "./share/drop";
import "./backup/start";
import "./home/start";
