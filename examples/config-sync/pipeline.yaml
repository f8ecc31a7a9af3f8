# A GitHub Actions workflow. Pull requests are rendered and checked; main is also pushed to the
# branch `rendered`, which must exist.
name: render
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: write
concurrency: render-${{ github.ref }}
jobs:
  render:
    runs-on: self-hosted # with kustomize and podmeta on PATH
    steps:
    - uses: actions/checkout@v4
    - uses: actions/checkout@v4
      with:
        ref: rendered
        path: rendered
    - run: ./render.sh rendered/cluster
    - if: github.event_name == 'push'
      working-directory: rendered
      run: |
        git add cluster
        git diff --cached --quiet && exit
        git -c user.name=ci -c user.email=ci@example.com commit -m "Render $GITHUB_SHA"
        git push
