# The manual as a site, which ./dev docs builds. Paths start from this folder.
site_name: Parlor
site_description: A C++20 engine for 2D and pseudo-3D games
docs_dir: ../../../docs
site_dir: ../../../build/docs
use_directory_urls: false
strict: true
hooks: [hooks.py]

theme:
  name: material
  # The site asks no other host for anything.
  font: false
  features: [navigation.sections, navigation.top, search.highlight]

plugins:
  - search:
      # `actor.add_rigid_body()` is found by its middle part.
      separator: '[ \n.,:()<>/-]+'

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # Anchors are the same as on a page that a git host shows.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

nav:
  - Start: [README.md, tutorial.md, gallery.md, coming-from.md, faq.md]
  - How to:
      - A platformer: how-to/platformer.md
      - A top-down game: how-to/top-down.md
      - An HD action game: how-to/hd-action.md
      - A physics game: how-to/physics-game.md
      - An online game: how-to/online-game.md
  - Gameplay: [loop.md, input.md, scenes.md, collision.md, physics.md, tiles.md, saves.md, online.md]
  - Pictures and sound: [drawing.md, animation.md, effects.md, pseudo-3d.md, text.md, ui.md, sound.md, assets.md]
  - Testing and shipping: [debugging.md, replays.md, testing.md, building.md, shipping.md]
  - Reference:
      - API reference: reference/index.html
      - formats.md
      - performance.md
      - architecture.md
      - compatibility.md
      - Changelog: source/CHANGELOG.md
