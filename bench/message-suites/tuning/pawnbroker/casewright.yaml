version: 1
product: Customer chat of a high street pawnbroker, which gives borrowers more time to redeem what they have pledged.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, pledge_number, item_type, previous_extensions]
  properties:
    message: { type: string, x-casewright-is-message: true }
    pledge_number: { type: string, pattern: "^PL-[0-9]{6}$" }
    item_type: { enum: [jewellery, watch, electronics], description: What was left as security for the loan }
    previous_extensions: { type: integer, minimum: 0, maximum: 4, description: How often this loan has been extended }
facts:
  type: object
  required: [due_date, can_pay_interest]
  properties:
    due_date:
      type: string
      format: date
      description: The last day for repayment, as printed on the customer's ticket
      x-casewright-is-told: true
    can_pay_interest:
      type: boolean
      description: The customer can pay the interest owed so far today
      x-casewright-is-told: true
assume:
  - days_between(due_date, now) >= -30 && days_between(due_date, now) <= 45
specs:
  - id: loan-extension
    text: We extend a loan up to 14 days after it fell due, provided the customer pays the interest owed so far. A loan on electronics can be extended 1 time, and any other loan 3 times.
    rule:
      expect:
        loan_extended: 'can_pay_interest && days_between(due_date, now) <= 14 && previous_extensions < (item_type == "electronics" ? 1 : 3)'
