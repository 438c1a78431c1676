# For an instruction or a finished plan.
name: code
steps:
  - code
  - accept
  - deliver
