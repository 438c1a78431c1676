# Tests and reviews a pull request or a branch as it is, and posts the verdict. Nothing is changed.
name: check
starts_from: branch
check: true
steps:
  - accept
