"""What a teacher does with Check a class."""

import csv
from pathlib import Path

from playwright.sync_api import FilePayload, Page, expect

from snippets.build.project import ROOT

STORED = ROOT / "tests/stored/24e1294"


def bring(page: Page, *files: tuple[str, bytes]) -> None:
    listed = [FilePayload(name=name, mimeType="", buffer=content) for name, content in files]
    page.get_by_label("Files to check").set_input_files(listed)


def paste(page: Page, text: str) -> None:
    page.get_by_role("textbox", name="Links").fill(text)
    page.get_by_role("button", name="Check links").click()


def table(page: Page, count: int) -> list[list[str]]:
    """Waits for that many rows, and reads them from the spreadsheet."""
    status = page.locator("live-class [role=status]")
    expect(status).to_have_text(f"{count} of {count} checked.", timeout=count * 30_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as CSV").click()
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]
