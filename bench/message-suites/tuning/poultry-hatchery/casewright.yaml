version: 1
product: After-sales agent of a mail-order hatchery that ships day-old poultry to farms and backyard keepers. It handles reports of birds lost in shipping.
language: en-US
now: 2026-04-22T16:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [birds_lost, arrived_on, box_crushed, brooder_ready, preferred_remedy]
  properties:
    birds_lost:
      type: integer
      minimum: 1
      maximum: 50
      description: How many birds died.
      x-casewright-is-told: true
    arrived_on:
      type: string
      format: date
      description: Date the shipment arrived.
      x-casewright-is-told: true
    box_crushed:
      type: boolean
      description: The shipping box was crushed on arrival.
      x-casewright-is-told: true
    brooder_ready:
      type: boolean
      description: The customer had a heated brooder ready when the birds came.
      x-casewright-is-told: true
    preferred_remedy:
      enum: [refund, reship, store_credit]
      description: How the customer would like us to make it right.
      x-casewright-is-told: true
assume:
  - birds_lost <= birds_ordered
  - days_between(arrived_on, now) >= 0 && days_between(arrived_on, now) <= 14
let:
  guaranteed: days_between(arrived_on, now) <= 2 && (brooder_ready || box_crushed)
specs:
  - id: live-guarantee
    text: Losses are covered if reported within 2 days of arrival, provided a heated brooder was ready or the box came crushed.
    rule:
      expect:
        covered: guaranteed
  - id: remedy
    text: For a covered loss, give the remedy the customer prefers. Fewer than 6 birds can't stay warm in transit, so give store credit instead of reshipping that few.
    rule:
      when: guaranteed
      expect:
        remedy: 'preferred_remedy == "reship" && birds_lost < 6 ? "store_credit" : preferred_remedy'
  - id: carrier-claim
    text: Open a claim with the carrier when the box was crushed or more than half of the order was lost.
    rule:
      expect:
        open_carrier_claim: box_crushed || birds_lost > birds_ordered / 2
