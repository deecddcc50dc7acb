packages:
  - apps/*
  - packages/*
allowBuilds:
  esbuild: false
  msgpackr-extract: false
