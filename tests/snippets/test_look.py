"""The typefaces, what is kept of Material's stylesheet, and the previews of pages."""

from io import BytesIO

import pygame
import pytest
from fontTools.ttLib import TTFont

from snippets.build.fonts import cut_down
from snippets.build.look import CHARACTERS, CODE, FACES, typesetting
from snippets.build.previews import card, description_of, picture_in, preview_tags
from snippets.build.project import ASSETS, DOCS

SHAPES = "\u2300"  # from here on, characters are pictures, which the system's fonts supply


def face_of(path):
    return TTFont(BytesIO(cut_down(path.read_bytes(), CHARACTERS, "woff2")))


@pytest.mark.parametrize("path", FACES, ids=lambda path: path.stem)
def test_each_face_has_every_character_of_the_pages(path):
    text = "".join(page.read_text("utf-8") for page in DOCS.rglob("*.md"))
    written = {character for character in text if " " <= character < SHAPES}
    assert (written | set("éñüß←→×−²÷")) - set(map(chr, face_of(path).getBestCmap())) == set()


def test_the_code_face_has_no_ligatures():
    substitutions = face_of(CODE).get("GSUB")
    assert not (substitutions and substitutions.table.FeatureList.FeatureRecord)


def test_only_materials_rules_for_text_and_code_are_kept():
    css = typesetting()
    assert ".highlight .k," in css
    assert ".md-typeset ul{" in css
    assert ".md-header" not in css
    assert css.count("{") == css.count("}")


def test_a_description_is_whole_sentences_of_the_opening_paragraph():
    opening = f"Is <code>a &lt; b</code>\nso? It is. And {'on and ' * 30}on."
    html = f'<h1>Title</h1><p class="minutes">About 5 minutes</p><p>{opening}</p><p>More.</p>'
    assert description_of(html) == "Is a < b so? It is."


@pytest.mark.parametrize(("site", "root"), [("https://a.test/b/",) * 2, (None, "../../")])
def test_a_cards_address_is_absolute_if_the_sites_is_known(site, root):
    tags = preview_tags("chapters/river/", 'A "river"', "Wet.", site)
    assert f'"og:image" content="{root}previews/chapters/river.jpg"' in tags
    assert '"og:title" content="A &quot;river&quot;"' in tags


def test_a_card_shows_the_first_picture_that_is_not_blank():
    assets = {}
    for colour in "black", "red":
        (surface := pygame.Surface((30, 40))).fill(colour)
        pygame.image.save(surface, file := BytesIO(), "jpg")
        assets[f"{ASSETS}/posters/{colour}.jpg"] = file.getvalue()
    drawn = pygame.image.load(BytesIO(card("A", "B", picture_in(" ".join(assets), assets))))
    assert drawn.size == (1200, 630)
    assert drawn.get_at((950, 315)).r > 240
