name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose Emscripten, browsers and linters are the ones that the tests are known to pass with.
    container:
      image: node:20-bookworm
      # Bubblewrap, which confines students' programs, needs namespaces of its own.
      options: --init --shm-size=1g --privileged
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # With this, `npm test` fetches Ruff and actionlint, which Debian lacks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: npm test
        env:
          # Firefox will not start as root in a home folder that belongs to another user.
          HOME: /root
      - run: npm run site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - if: github.ref_type == 'tag'
        run: npm pack --pack-destination build
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            build/site
            build/*.tgz

  publish:
    if: github.event_name == 'push' && github.ref_type == 'branch'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: zip -r ../maze-tac-toe-site.zip .
        working-directory: site
      # The tag may have been made by drafting a release.
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
      - run: gh release upload "$TAG" --clobber maze-tac-toe-site.zip ./*.tgz
