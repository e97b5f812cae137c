version: 1
product: First-notice-of-loss chat for a wedding insurer. Couples use it to start a claim.
language: en-GB
now: 2026-07-20T11:00:00Z
input: input.schema.json
facts:
  type: object
  required: [claim_reason, known_before_policy, written_contract, paid_by_credit_card, amount_lost, incident_date]
  properties:
    claim_reason:
      enum: [venue_closed, supplier_no_show, illness]
      x-casewright-is-told: true
    known_before_policy:
      type: boolean
      description: The couple knew about the problem, or had been warned of it, before they bought the policy.
      x-casewright-is-told: true
    written_contract:
      type: boolean
      description: Booking was confirmed in writing (email is fine)
      x-casewright-is-told: true
    paid_by_credit_card:
      type: boolean
      x-casewright-is-told: true
    amount_lost:
      type: integer
      minimum: 50
      maximum: 30000
      multipleOf: 50
      description: Out-of-pocket loss in £, after any refunds already received.
      x-casewright-is-told: true
    incident_date:
      type: string
      format: date
      description: When did it happen?
      x-casewright-is-told: true
assume:
  - days_between(incident_date, now) >= 0 && days_between(incident_date, now) <= 120
specs:
  - id: cover
    text: Nothing known before the policy was bought is covered. Venue and supplier claims also need a written contract.
    rule:
      expect:
        covered: '!known_before_policy && (claim_reason == "illness" || written_contract)'
  - id: card-issuer-first
    text: A venue or supplier loss of over £100 that was paid by credit card should be raised with the card issuer first.
    rule:
      expect:
        refer_to_card_issuer: claim_reason != "illness" && paid_by_credit_card && amount_lost > 100
  - id: handler
    text: Pass the claim to a senior handler if it is for more than £10,000 or is reported more than 31 days after the incident.
    rule:
      expect:
        senior_handler: amount_lost > 10000 || days_between(incident_date, now) > 31
