name: Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python packaging/setup_and.py test -n auto

  package:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/setup_and.py package windows
      - name: Self-check of the frozen program
        run: '& "dist/windows/Tenochtitlan Desk/tenochtitlan-desk.exe" self-check --screenshot dist/self-check.png'
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: |
            dist/*.zip
            dist/*.exe
            dist/*.png
            dist/SHA256SUMS
