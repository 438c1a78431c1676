# Acts on what is open on a pull request, and adds the commits to it.
name: revise
starts_from: branch
steps:
  - code
  - accept
  - deliver
