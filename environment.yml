# The compiler and the libraries, from conda-forge, for Linux, macOS and Windows. Where there is no apt, `./dev` uses
# this by itself. docs/building.md says how to use it by hand, and what a build lacks there.
name: parlor
channels:
  - conda-forge
  - nodefaults
variables:
  CXX: clang++
dependencies:
  # Tools
  - ccache
  - clangxx
  - cmake>=3.25
  - lld
  - ninja
  # The engine
  - cli11
  - fast_float
  - fmt
  - font-ttf-dejavu
  - freetype
  - giflib
  - harfbuzz
  - icu
  - libboost-devel
  - libflac
  - libhwy
  - libjpeg-turbo
  - libogg
  - libpng
  - libutf8proc
  - libvorbis
  - libwebp-base
  - libzip
  - mpg123
  - nlohmann_json
  - openssl
  - opusfile
  - pugixml
  - sdl2
  - utfcpp
  - woff2
  - xorg-xorgproto
  - xxhash
  - zlib
  - zstd
  # The tests
  - cairo
  - gmock
  - gtest
  - libsndfile
  - nodejs
  - rapidcheck
