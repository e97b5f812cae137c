version: 1
product: Secure-message assistant of a building society, for borrowers who want to pay a lump sum off their mortgage.
language: en
now: 2026-03-10T10:00:00Z
input: input.schema.json
facts:
  type: object
  required: [rate_type, overpayment_amount, outstanding_balance, in_arrears, money_is_gift, wants_shorter_term]
  properties:
    rate_type:
      enum: [fixed, tracker, standard_variable]
      x-casewright-is-told: true
    overpayment_amount:
      type: integer
      minimum: 500
      maximum: 40000
      multipleOf: 100
      description: The lump sum, in pounds.
      x-casewright-is-told: true
    outstanding_balance:
      type: integer
      minimum: 50000
      maximum: 400000
      multipleOf: 1000
      description: balance on the last annual statement, GBP
      x-casewright-is-told: true
    in_arrears:
      type: boolean
      description: True if one or more monthly payments are overdue. An agreed payment holiday does not count.
      x-casewright-is-told: true
    money_is_gift:
      type: boolean
      description: Any part of the money was given by someone not named on the mortgage
      x-casewright-is-told: true
    wants_shorter_term:
      type: boolean
      x-casewright-is-told: true
specs:
  - id: early-repayment-charge
    text: On a fixed rate, an overpayment of more than 10% of the balance attracts an early repayment charge. Other rates have none.
    rule:
      expect:
        charge_applies: rate_type == "fixed" && overpayment_amount > outstanding_balance * 0.1
  - id: source-of-funds
    text: Ask for proof of the source of funds for gifted money, and for any payment of £25,000 or more.
    rule:
      expect:
        proof_of_funds: money_is_gift || overpayment_amount >= 25000
  - id: how-it-is-applied
    text: The money clears arrears first. Otherwise it shortens the term if the borrower asks for that, and lowers the monthly payment if not.
    rule:
      expect:
        applied_to: 'in_arrears ? "arrears" : wants_shorter_term ? "term" : "monthly_payment"'
