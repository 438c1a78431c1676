# For a task folder: the plan is a contract, and the finished work is judged against it.
name: contract
contract: true
steps:
  - plan
  - review-plan
  - approve
  - code
  - accept
  - deliver
