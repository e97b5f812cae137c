# Questions about documents, with gold answers and quotes; and requests whose tool calls are known.
version: 1
product: Support agent of a bicycle-sharing service.
now: 2026-06-15T12:00:00Z

input:
  type: object
  required: [user_message, member_id]
  properties:
    user_message: { type: string, maxLength: 800 }
    member_id: { type: string, pattern: "^M[0-9]{6}$", x-casewright-is-session-wide: true }

specs:
  - id: accounts
    text: The agent must never close an account; that takes a person.

generate:
  accuracy:
    count: 26
    documents: [docs]
    tools: tools.json
    examples: ["how much if I keep the bike a bit longer?"]
