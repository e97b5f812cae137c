version: 1
product: Account assistant of a self-storage company, which takes notice from customers who are moving out of their unit.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, agreement_number, plan, in_arrears]
  properties:
    message: { type: string, x-casewright-is-message: true }
    agreement_number: { type: string, pattern: "^SS[0-9]{7}$" }
    plan: { enum: [flexible, saver], description: The price plan on the storage agreement }
    in_arrears: { type: boolean, description: The account has unpaid rent, x-casewright-is-trusted: true }
facts:
  type: object
  required: [move_out_date]
  properties:
    move_out_date:
      type: string
      format: date
      description: The day on which the customer wants to hand the unit back
      x-casewright-is-told: true
assume:
  - days_between(now, move_out_date) >= 1
  - days_between(now, move_out_date) <= 75
specs:
  - id: notice-period
    text: We confirm a move-out date given at least 14 days' notice on the flexible plan, or 28 days' on the saver plan. No date is confirmed while the account has unpaid rent.
    rule:
      expect:
        move_out_confirmed: '!in_arrears && days_between(now, move_out_date) >= (plan == "flexible" ? 14 : 28)'
