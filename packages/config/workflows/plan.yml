# Splits a request into tasks and prints them. No code is written.
name: plan
steps:
  - plan
