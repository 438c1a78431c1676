# For a feature with acceptance criteria, or an issue: a planner splits it into tasks first.
name: feature
steps:
  - plan
  - code
  - accept
  - deliver
