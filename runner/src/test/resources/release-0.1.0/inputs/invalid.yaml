conf: site
lenient: false
steps:
  - run: sinfo
