"""Finds browsers for the tests and benchmarks. Run as a module, it installs what is missing."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import which

# Headless, Chromium emulates a GPU and preloads its address bar, each at more cost than the page.
UNWANTED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
# Playwright switches these off itself, but a second list replaces its list.
UNWANTED += ",AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying"
UNWANTED += ",OptimizationHints,PaintHolding,PreconnectToSearch,DestroyProfileOnBrowserClose"
FLAGS = ["--disable-gpu", f"--disable-features={UNWANTED}"]
NAMES = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
WEBKIT_PACKAGES = (
    "webkit2gtk-driver xvfb xauth dbus-x11 gstreamer1.0-plugins-base gstreamer1.0-plugins-good"
)


def chromium() -> str | None:
    """The one on PATH. With None, Playwright uses its own."""
    return next(filter(None, map(which, NAMES)), None)


def firefox() -> str | None:
    return which("firefox-esr") or which("firefox")


def webkit() -> str | None:
    """WebKitGTK's own small browser, if its driver and a virtual display are here too."""
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return str(found[-1]) if found and which("WebKitWebDriver") and which("Xvfb") else None


def install() -> None:
    found = {"chromium": chromium(), "firefox-esr": firefox(), WEBKIT_PACKAGES: webkit()}
    if not all(found.values()) and which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for packages in (names.split() for names, path in found.items() if not path):
            subprocess.run(["apt-get", "install", "-y", "-qq", *packages], env=quietly, check=False)
    if not chromium():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        if subprocess.run(command, check=False).returncode:
            sys.exit("The tests need Chromium or Chrome on PATH, and none could be installed.")


if __name__ == "__main__":
    install()
