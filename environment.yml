# The toolchain. `npm run build` installs it, with the Emscripten that emsdk.version names.
channels:
  - conda-forge
dependencies:
  - ccache=4.14
  - clang-tools=21.1
  - clangxx=21.1
  - cmake=4.4
  - doctest=2.5.2
  - eigen=5.0.1
  - mypy=2.3
  - ninja=1.13
  - pip
  - python=3.11
  - ruff=0.16
