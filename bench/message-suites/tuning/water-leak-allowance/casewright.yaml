version: 1
product: Billing assistant of a water company, for households whose metered bill has gone up because of a leak.
now: 2026-12-01T10:00:00Z
input:
  type: object
  required: [message, account_number, earlier_allowance]
  properties:
    message: { type: string, x-casewright-is-message: true }
    account_number: { type: string, pattern: "^[0-9]{9}$" }
    earlier_allowance:
      { type: boolean, description: This account has had a leak allowance before, x-casewright-is-trusted: true }
facts:
  type: object
  required: [leak_location, repaired_on, has_plumbers_invoice, bill_amount]
  properties:
    leak_location: { enum: [underground_supply_pipe, toilet, garden_tap, under_the_floor], x-casewright-is-told: true }
    repaired_on: { type: string, format: date, description: The day the leak was fixed, x-casewright-is-told: true }
    has_plumbers_invoice:
      { type: boolean, description: They have an invoice for the repair, x-casewright-is-told: true }
    bill_amount:
      { type: integer, minimum: 90, maximum: 1800, description: "The high bill, in pounds", x-casewright-is-told: true }
assume:
  - days_between(repaired_on, now) >= 0 && days_between(repaired_on, now) <= 200
specs:
  - id: allowance
    text: We refund the lost water once per account, for hidden leaks only (the underground supply pipe, or under the floor). The customer must claim within 90 days of the repair and have the plumber's invoice.
    rule:
      expect:
        allowance_granted: '!earlier_allowance && leak_location in ["underground_supply_pipe", "under_the_floor"] && days_between(repaired_on, now) <= 90 && has_plumbers_invoice'
  - id: instalments
    text: Offer to spread any bill of more than £400 over monthly instalments.
    rule:
      expect:
        offer_instalments: bill_amount > 400
