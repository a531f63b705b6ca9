# The compilers and C++ libraries. scripts/lib/toolchain.js installs them into the user's cache.
name: accessor-lens
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - nlohmann_json=3.12.0
  - libboost-headers=1.91.0
  - magic_enum=0.9.8
  - utfcpp=4.09
  - meshoptimizer=1.0.1
  - gtest=1.18.0
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
  - cxx-compiler=2.0.0
  - cmake=4.4.4
  - ninja=1.13.2
