# Answers a question about the repository, and changes nothing.
name: scout
steps:
  - agent:
      name: scout
      role: scout
      prompt: |
        Find out the following from the repository in the working directory.

        {{input}}

        Put the whole answer in `summary`, its conclusion first: the user reads your report and nothing else.
        If this asks for a change, do not make it. Report where it would go, what can be reused and what it could break.
      output:
        properties:
          findings:
            description: The places in the code that the answer rests on, the most important first
            type: array
            items:
              type: object
              properties:
                file: { type: string, description: Path from the repository root }
                line: { type: [integer, 'null'] }
                note: { type: string, description: 'What is there, and why it matters' }
              required: [file]
