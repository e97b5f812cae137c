version: 1
product: Baggage assistant of a regional airline, which tells passengers whether it will repay what they bought while their suitcase was delayed.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, bag_report, journey_leg]
  properties:
    message: { type: string, x-casewright-is-message: true }
    bag_report: { type: string, pattern: "^BAG[0-9]{5}$" }
    journey_leg: { enum: [outbound, homebound], description: The flight on which the bag was delayed }
facts:
  type: object
  required: [amount_spent_gbp, has_receipts]
  properties:
    amount_spent_gbp:
      type: integer
      minimum: 5
      maximum: 400
      description: What the passenger spent on clothes and toiletries, in pounds
      x-casewright-is-told: true
    has_receipts: { type: boolean, x-casewright-is-told: true }
specs:
  - id: interim-expenses
    text: We repay essentials against receipts only, for claims of up to £150 after an outbound flight and up to £40 after a flight home. Any other claim goes to the claims team.
    rule:
      expect:
        expenses_repaid: 'has_receipts && amount_spent_gbp <= (journey_leg == "outbound" ? 150 : 40)'
