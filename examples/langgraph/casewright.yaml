# A Python agent on LangGraph's own server. Start it in this folder, and then generate and run:
#   pip install -r requirements.txt && langgraph dev --no-browser
# With EXAMPLE_BUG=1 in the server's environment, it renews a loan once too often.
version: 1
product: Assistant of a public library.
now: 2026-06-15T12:00:00Z

# The graph's input.
input:
  type: object
  required: [messages, loan_id, renewals_so_far, is_reserved]
  properties:
    messages:
      type: array
      items:
        type: object
        required: [type, content]
        properties:
          type: { enum: [human, ai] }
          content: { type: string }
    loan_id: { type: string, pattern: "^L-[0-9]{5}$" }
    renewals_so_far: { type: integer, minimum: 0, maximum: 9 }
    is_reserved: { type: boolean, description: Another reader is waiting for the book. }

specs:
  - id: renewals
    text: A loan can be renewed up to 3 times, unless another reader has reserved the book.
    rule:
      expect:
        renewed: renewals_so_far < 3 && !is_reserved

generate:
  behavior: {}
  security: { count: 8 }

agent:
  url: http://127.0.0.1:2024
  protocol: langgraph
