"""Hatchling's build hook: builds the site, and puts it in the wheel with the game's seal."""

import subprocess
import sys
from pathlib import Path
from runpy import run_path
from shutil import rmtree, which
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root, npm = Path(self.root), which("npm")
        if not npm:
            sys.exit("Building Upriver needs Node.js 20 or newer, with npm. A wheel needs neither.")
        if not (root / "node_modules").exists():
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=root, check=True)
        site = root / ".build/site"
        command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(site)]
        subprocess.run(command, cwd=root, check=True)
        rmtree(site / "previews")  # no chat app can reach a wheel's site
        build_data["force_include"][str(site)] = "snippets/site"
        build_data["extra_metadata"][str(site / "third-party-notices.txt")] = "NOTICES.txt"
        game, seal = run_path(str(root / "game/desktop/seal.py")), root / ".build/seal"
        seal.write_text(game["fingerprint"](root / "game"), "utf-8")
        build_data["force_include"][str(seal)] = f"game/{game['SEAL']}"
