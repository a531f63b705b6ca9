# Only `npm run lint` installs this.
name: accessor-lens-lint
channels:
  - conda-forge
dependencies:
  - actionlint=1.7.12
