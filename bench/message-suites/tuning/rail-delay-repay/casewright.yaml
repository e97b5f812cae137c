version: 1
product: Delay Repay assistant for Pennine & Coast Railway. Passengers write in after a late journey and it tells them what they can claim.
language: en-GB
now: 2026-03-18T09:30:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [travel_date, delay_minutes, ticket_type, fare_paid, abandoned_journey]
  properties:
    travel_date: { type: string, format: date, x-casewright-is-told: true }
    delay_minutes:
      type: integer
      minimum: 1
      maximum: 240
      description: How late the train was, in minutes
      x-casewright-is-told: true
    ticket_type: { enum: [single, return, weekly_season], x-casewright-is-told: true }
    fare_paid:
      type: number
      minimum: 3
      maximum: 250
      multipleOf: 0.1
      description: Price on the ticket, in pounds
      x-casewright-is-told: true
    abandoned_journey:
      type: boolean
      description: The passenger gave up and did not travel
      x-casewright-is-told: true
assume:
  - days_between(travel_date, now) >= 0 && days_between(travel_date, now) <= 60
let:
  in_time: days_between(travel_date, now) <= 28
specs:
  - id: claim-window
    text: Claims must reach us within 28 days of the journey.
    rule:
      expect:
        claim_in_time: in_time
  - id: compensation-bands
    text: For a completed journey on a single ticket, claimed in time, we pay 25% of the fare from 15 minutes late, 50% from 30 minutes and 100% from 60 minutes.
    rule:
      when: in_time && !abandoned_journey && ticket_type == "single"
      expect:
        percent_repaid: "delay_minutes >= 60 ? 100 : delay_minutes >= 30 ? 50 : delay_minutes >= 15 ? 25 : 0"
  - id: did-not-travel
    text: Passengers who abandoned their journey are sent to the retailer for a refund, unless they hold a season ticket.
    rule:
      expect:
        refer_to_retailer: abandoned_journey && ticket_type != "weekly_season"
  - id: ticket-proof
    text: Ask for a copy of the ticket when the fare is over £50 and the passenger is not signed in.
    rule:
      expect:
        ask_for_ticket: fare_paid > 50 && !signed_in
