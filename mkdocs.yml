site_name: Upriver
site_url: !ENV SITE_URL
strict: true
exclude_docs: figures/home.jpg  # the README's
hooks: [snippets/build/plugin.py]
watch: [game, snippets]
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: snippets/build/theme
  favicon: figures/jet.svg

plugins:
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions: [snippets/build/unpacked_names.py]
            heading_level: 3
            show_root_toc_entry: false
            show_if_no_docstring: true
            show_source: false
            show_labels: false
            members_order: source
            group_by_category: false
            separate_signature: true
            show_signature_annotations: true

markdown_extensions:
  - toc:
      toc_depth: 2
  - def_list
  - attr_list
  - md_in_html
  - tables
  - smarty
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.keys:
      key_map: {arrow-left: ←, arrow-up: ↑, arrow-right: →, arrow-down: ↓}
  - pymdownx.superfences

nav:
  - Home: index.md
  - The course:
      - build/index.md
      - build/1.md
      - build/2.md
      - build/3.md
      - build/4.md
      - build/5.md
      - build/6.md
      - build/7.md
      - build/8.md
      - build/9.md
      - build/10.md
      - build/11.md
      - build/12.md
  - Core chapters:
      - chapters/tick.md
      - chapters/loop.md
      - chapters/coordinates.md
      - chapters/river.md
      - chapters/difficulty.md
      - chapters/shimmer.md
      - chapters/death.md
      - chapters/things.md
      - chapters/islands.md
      - cookbook.md
  - More chapters:
      - chapters/handling.md
      - chapters/collisions.md
      - chapters/fuel.md
      - chapters/particles.md
      - chapters/drawing.md
      - chapters/palette.md
      - chapters/flicker.md
      - chapters/sound.md
      - chapters/juice.md
      - chapters/chains.md
      - chapters/randomness.md
      - chapters/engine.md
  - Exercises:
      - All exercises: exercises/index.md
      - exercises/clock.md
      - exercises/bridge.md
      - exercises/blend.md
      - exercises/ceilings.md
      - exercises/sampling.md
      - exercises/dying.md
      - exercises/together.md
      - exercises/feel.md
      - exercises/desert.md
      - exercises/mines.md
      - exercises/weaver.md
      - exercises/rapid.md
      - exercises/blur.md
      - exercises/sweep.md
      - exercises/thirst.md
      - exercises/ageing.md
      - exercises/letterbox.md
      - exercises/envelope.md
      - exercises/shake.md
      - exercises/beam.md
      - exercises/credit.md
      - exercises/cabinet.md
  - Your second game:
      - games/index.md
      - games/platformer.md
      - games/dungeon.md
      - games/puzzle.md
      - recipes.md
  - Make and play:
      - workbench.md
      - arcade.md
      - work.md
  - Look it up:
      - python.md
      - cheat-sheet.md
      - glossary.md
  - The source:
      - reference/index.md
      - reference/engine.md
      - reference/sim.md
      - reference/view.md
      - reference/cabinets.md
      - reference/desktop.md
  - Manual:
      - teach.md
      - manual/reading.md
      - manual/workbench.md
      - manual/pygame.md
      - manual/publishing.md
      - manual/desktop.md
      - manual/formats.md
      - manual/how-it-works.md
      - manual/writing.md
      - manual/hosting.md
      - manual/measurements.md
