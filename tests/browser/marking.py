"""What a teacher does with Check a class."""

import csv

from playwright.sync_api import expect

from snippets.build.project import ROOT
from tests.browser.actions import downloaded

STORED = ROOT / "tests/stored/24e1294"


def bring(teacher, *files):
    listed = [{"name": name, "mimeType": "", "buffer": content} for name, content in files]
    teacher.page.get_by_label("Files to check").set_input_files(listed)


def paste(teacher, text):
    teacher.page.get_by_role("textbox", name="Links").fill(text)
    teacher.press("Check links", teacher.page)


def table(teacher, count, folder):
    """Waits for that many rows, and reads them from the spreadsheet."""
    status = teacher.page.locator("live-class [role=status]")
    expect(status).to_have_text(f"{count} of {count} checked.", timeout=count * 30_000)
    with downloaded(teacher, "Save as CSV", folder).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]
