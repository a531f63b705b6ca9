# Only `npm run lint` installs this.
name: accessor-lens-lint
channels:
  - conda-forge
dependencies:
  - actionlint=1.7.12
  # From 22 on, clang-tidy skips system headers, which took most of its time. clang-22 has its built-in headers.
  - clang-tools=22.1.0
  - clang-22=22.1.0
