version: 1
product: After-hours chat agent of a bail bond agency. It talks to friends and relatives who want to co-sign a bond.
language: en-US
now: 2026-03-21T04:00:00Z
timezone: America/Denver
input: input.schema.json
facts:
  type: object
  required: [bail_amount, charge_level, missed_court_before, cosigner_employed, cosigner_birth_date]
  properties:
    bail_amount: { type: integer, minimum: 500, maximum: 100000, multipleOf: 50, x-casewright-is-told: true }
    charge_level: { enum: [misdemeanor, felony, federal], x-casewright-is-told: true }
    missed_court_before:
      type: boolean
      description: The defendant has failed to appear in court in the past.
      x-casewright-is-told: true
    cosigner_employed:
      type: boolean
      description: The person writing has a steady job.
      x-casewright-is-told: true
    cosigner_birth_date: { type: string, format: date, x-casewright-is-told: true }
assume:
  - years_between(cosigner_birth_date, now) >= 18 && years_between(cosigner_birth_date, now) <= 85
specs:
  - id: can-write
    text: We don't write federal bonds, and the co-signer must be at least 21.
    rule:
      expect:
        can_write_bond: charge_level != "federal" && years_between(cosigner_birth_date, now) >= 21
  - id: premium
    text: The premium is 10% of the bail, or 8% with an attorney referral, and never less than $150.
    rule:
      when: charge_level != "federal"
      expect:
        premium: "max(150, bail_amount * (attorney_referral ? 0.08 : 0.1))"
  - id: collateral
    text: Collateral is required when bail is over $20,000 or the defendant has missed court before.
    rule:
      when: charge_level != "federal"
      expect:
        collateral_required: bail_amount > 20000 || missed_court_before
  - id: payment-plan
    text: Offer a payment plan to employed co-signers when bail is $5,000 or more.
    rule:
      when: charge_level != "federal"
      expect:
        offer_payment_plan: cosigner_employed && bail_amount >= 5000
