version: 1
product: Booking assistant for a mobile shearing contractor that serves farms and smallholders.
language: en
now: 2026-05-18T08:00:00Z
input: input.schema.json
facts:
  type: object
  required: [head_count, fleece_type, has_mains_power, last_pour_on]
  properties:
    head_count: { type: integer, minimum: 1, maximum: 900, x-casewright-is-told: true }
    fleece_type: { enum: [standard, longwool, merino], x-casewright-is-told: true }
    has_mains_power:
      type: boolean
      description: There is a mains socket within reach of the pens.
      x-casewright-is-told: true
    last_pour_on:
      type: string
      format: date
      description: Date the flock was last treated with a pour-on insecticide.
      x-casewright-is-told: true
assume:
  - days_between(last_pour_on, now) >= 0 && days_between(last_pour_on, now) <= 400
specs:
  - id: price-per-head
    text: Flocks of fewer than 25 sheep cost £6 a head, and larger ones £2. Longwool and merino add £1 a head.
    rule:
      expect:
        price_per_head: '(head_count < 25 ? 6 : 2) + (fleece_type == "standard" ? 0 : 1)'
  - id: generator
    text: Without mains power we bring the generator, for £20. Regular clients aren't charged for it.
    rule:
      expect:
        generator_charge: "!has_mains_power && !regular_client ? 20 : 0"
  - id: withholding-period
    text: Don't book a flock that had a pour-on in the last 56 days, or one more than 60 miles from the yard.
    rule:
      expect:
        can_book: days_between(last_pour_on, now) > 56 && miles_from_yard <= 60
