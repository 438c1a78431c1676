# Writes documentation, which is then tested, reviewed and delivered like any other change.
name: document
steps:
  - agent:
      name: document
      role: documenter
      prompt: |
        Write the documentation that is asked for here, for the repository in the working directory.

        {{input}}

        Correct whatever the existing pages say wrongly about the same subject, and link a new page from where readers will look.
      writes: ['**/docs/**', '**/doc/**', '**/*.{md,mdx,rst,adoc}', '**/README', '**/README.txt']
      gates: [artifacts_exist, files_non_empty]
  - accept
  - deliver
