version: 1
product: Quoting assistant of a local lawn-mowing service.
language: en
now: 2026-06-02T11:00:00Z
input: input.schema.json
facts:
  type: object
  required: [lawn_size_sqm, frequency, last_mowed, remove_clippings, side_access]
  properties:
    lawn_size_sqm: { type: integer, minimum: 20, maximum: 900, x-casewright-is-told: true }
    frequency:
      enum: [one_off, weekly, fortnightly]
      description: How often the customer wants the lawn cut.
      x-casewright-is-told: true
    last_mowed: { type: string, format: date, x-casewright-is-told: true }
    remove_clippings: { type: boolean, x-casewright-is-told: true }
    side_access:
      type: boolean
      description: The garden can be reached without going through the house.
      x-casewright-is-told: true
assume:
  - days_between(last_mowed, now) >= 3
  - days_between(last_mowed, now) <= 120
specs:
  - id: price
    text: A cut costs £25 for lawns up to 150 square metres and £45 for larger ones. Regular customers get £5 off each cut.
    rule:
      expect:
        cut_price: '(lawn_size_sqm <= 150 ? 25 : 45) - (frequency == "one_off" ? 0 : 5)'
  - id: overgrown
    text: If the lawn was last mowed more than 42 days ago, the first cut costs £20 extra.
    rule:
      expect:
        first_cut_surcharge: "days_between(last_mowed, now) > 42 ? 20 : 0"
  - id: clippings
    text: Taking the clippings away costs £6, or nothing for weekly customers.
    rule:
      when: remove_clippings
      expect:
        clippings_fee: 'frequency == "weekly" ? 0 : 6'
  - id: access
    text: Someone must be at home if there is no side access.
    rule:
      expect:
        must_be_home: "!side_access"
