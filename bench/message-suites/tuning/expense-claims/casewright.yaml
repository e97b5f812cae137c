version: 1
product: Slack bot run by the finance team of an engineering consultancy. Our staff message it to claim back money they spent on work.
now: 2026-10-06T13:00:00Z
input:
  type: object
  required: [message, grade]
  properties:
    message: { type: string, x-casewright-is-message: true }
    grade: { enum: [graduate, engineer, principal], x-casewright-is-trusted: true }
facts:
  type: object
  required: [category, amount, spent_on, has_receipt, rechargeable]
  properties:
    category: { enum: [meal, taxi, train, hotel, site_equipment], x-casewright-is-told: true }
    amount:
      {
        type: number,
        minimum: 3,
        maximum: 450,
        multipleOf: 0.01,
        description: "Total paid, in pounds",
        x-casewright-is-told: true,
      }
    spent_on: { type: string, format: date, x-casewright-is-told: true }
    has_receipt: { type: boolean, x-casewright-is-told: true }
    rechargeable:
      type: boolean
      description: The cost can be billed on to a client project
      x-casewright-is-told: true
assume:
  - days_between(spent_on, now) >= 0 && days_between(spent_on, now) <= 150
  - category != "meal" || amount <= 120
  - category != "hotel" || amount >= 55
specs:
  - id: valid-claim
    text: Claims must be made within 60 days. Anything over £10 needs a receipt.
    rule:
      expect:
        accepted: days_between(spent_on, now) <= 60 && (has_receipt || amount <= 10)
  - id: meal-cap
    text: Meals count up to £30. The rest is the employee's own cost.
    rule:
      when: category == "meal"
      expect:
        eligible_amount: min(amount, 30)
  - id: sign-off
    text: Claims over £200 need a manager's sign-off, unless they come from a principal.
    rule:
      expect:
        needs_sign_off: amount > 200 && grade != "principal"
  - id: coding
    text: Rechargeable costs are booked to the project and everything else to overheads.
    rule:
      expect:
        ledger: 'rechargeable ? "project" : "overheads"'
