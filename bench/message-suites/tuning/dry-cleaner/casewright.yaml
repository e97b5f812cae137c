version: 1
product: Aftercare chat of a dry cleaning service, which settles complaints about garments it has returned.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, docket_number, garment, days_since_collection]
  properties:
    message: { type: string, x-casewright-is-message: true }
    docket_number: { type: string, pattern: "^D[0-9]{2}-[0-9]{4}$" }
    garment: { enum: [suit, dress, overcoat] }
    days_since_collection: { type: integer, minimum: 0, maximum: 30 }
facts:
  type: object
  required: [problem, worn_since, purchase_price]
  properties:
    problem: { enum: [stain_still_there, shrunk, torn_lining], x-casewright-is-told: true }
    worn_since: { type: boolean, description: The garment has been worn since it came back, x-casewright-is-told: true }
    purchase_price:
      type: integer
      minimum: 30
      maximum: 1200
      description: What the garment cost new, in dollars
      x-casewright-is-told: true
specs:
  - id: complaint
    text: A complaint is declined if the garment has been worn since, or was collected more than 7 days ago. Otherwise a remaining stain is cleaned again for free, and damage is paid out if the garment cost up to 250 dollars and sent to the insurer if it cost more.
    rule:
      expect:
        outcome: 'worn_since || days_since_collection > 7 ? "declined" : problem == "stain_still_there" ? "clean_again" : purchase_price <= 250 ? "pay_out" : "insurer"'
