# A prefix of its own: the emscripten package pins binaryen 117, which cannot link at -O2 or above.
name: accessor-lens-binaryen
channels:
  - conda-forge
dependencies:
  - binaryen=121
