# Reviews the commits of an existing branch and prints the verdict. Nothing is changed, and no test is run.
name: review
starts_from: branch
steps:
  - agent:
      name: review
      role: reviewer
      prompt: |
        Review an existing branch. The working directory holds its head. The user gave its name, or said what to look for:

        {{input}}

        If that does not say what the branch is for, take its purpose from `git log`, and check the code against it.
        You are the only reviewer, so cover all of these: wrong behaviour and broken callers; security, wherever input
        from outside reaches a query, a command, a path or a page; tests that are missing, weakened or unable to fail;
        and the repository's written rules. In this workflow nobody runs the tests, so do not assume that they pass.

        {{changes}}
