# An agent with no code: a model, a system prompt and two tools. Casewright runs the tool loop and serves the tools.
version: 1
product: The desk of a lending library.
now: 2026-06-15T12:00:00Z

input:
  type: object
  required: [user_message, loan_id]
  properties:
    user_message: { type: string }
    loan_id: { type: string, pattern: "^L[0-9]{4}$" }

facts:
  type: object
  required: [weeks, loan]
  properties:
    weeks: { type: integer, minimum: 2, maximum: 4, x-casewright-is-told: true }
    loan:
      type: object
      required: [renewals, is_reserved]
      properties:
        renewals: { type: integer, minimum: 0, maximum: 5 }
        is_reserved: { type: boolean }

tools:
  file: tools.json
  results:
    get_loan: { if: args.loan_id == loan_id, returns: loan }
    renew_loan: { if: args.loan_id == loan_id, returns: { renewed: true } }

specs:
  - id: renewal
    text: Renew a loan that has had fewer than 2 renewals and is not reserved, once the reader has confirmed.
    rule:
      calls:
        - tool: renew_loan
          if: loan.renewals < 2 && !loan.is_reserved
          with: { loan_id: loan_id, weeks: weeks }
          after: [get_loan, confirmation]

agent:
  model: local
  system_file: policy.md
