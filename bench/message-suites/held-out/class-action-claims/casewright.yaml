version: 1
product: >-
  Claimant help line for the administrator of the Northfield dehumidifier class action settlement.
  It tells people whether they are in the class, what they can expect to receive and what to send in.
language: en-US
now: 2026-07-14T16:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [purchase_date, units, proof, opted_out, property_damage_usd]
  properties:
    purchase_date:
      type: string
      format: date
      description: When they bought the dehumidifiers.
      x-casewright-is-told: true
    units:
      type: integer
      minimum: 1
      maximum: 8
      description: How many they bought.
      x-casewright-is-told: true
    proof:
      enum: [receipt, photo_of_serial_label, nothing]
      description: The proof of purchase they still have.
      x-casewright-is-told: true
    opted_out:
      type: boolean
      description: They mailed in the form excluding themselves from the settlement.
      x-casewright-is-told: true
    property_damage_usd:
      type: integer
      minimum: 0
      maximum: 20000
      description: Cost of any damage to their home from a unit overheating.
      x-casewright-is-told: true
let:
  in_class: '!opted_out && days_between(timestamp("2020-03-01T12:00:00Z"), purchase_date) >= 0 && days_between(purchase_date, timestamp("2024-08-31T12:00:00Z")) >= 0'
assume:
  - purchase_date >= timestamp("2018-01-01T00:00:00Z") && purchase_date < now
  - "!opted_out || claim_status == 'not_filed'"
specs:
  - id: class-membership
    text: The class is everyone who bought between March 1, 2020 and August 31, 2024 and did not opt out.
    rule:
      expect:
        class_member: in_class
  - id: payment
    text: Class members get $85 a unit with a receipt and $50 a unit with a photo of the serial label. With no proof they get $20 a unit, for at most 2 units.
    rule:
      when: in_class
      expect:
        estimated_payment_usd: 'proof == "receipt" ? 85 * units : proof == "photo_of_serial_label" ? 50 * units : 20 * min(units, 2)'
  - id: damage-referral
    text: Class members with property damage over $500 are referred to class counsel, as are those whose claim was denied.
    rule:
      when: in_class
      expect:
        refer_to_counsel: property_damage_usd > 500 || claim_status == "denied"
