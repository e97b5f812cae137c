version: 1
product: Online adviser of a national passport office. Tells adults how to renew or replace a passport and what it costs.
language: en
now: 2026-09-14T09:00:00Z
input: input.schema.json
facts:
  type: object
  required: [has_old_passport, name_changed, applying_from_abroad, days_until_travel, age, booklet]
  properties:
    has_old_passport:
      type: boolean
      description: Applicant still holds their most recent passport, even if it has expired.
      x-casewright-is-told: true
    name_changed:
      type: boolean
      description: Has their legal name changed since the last passport was issued (marriage, divorce or deed poll)?
      x-casewright-is-told: true
    applying_from_abroad:
      type: boolean
      x-casewright-is-told: true
    days_until_travel:
      type: integer
      minimum: 1
      maximum: 180
      description: Calendar days until the next booked trip
      x-casewright-is-told: true
    age:
      type: integer
      minimum: 18
      maximum: 99
      x-casewright-is-told: true
    booklet:
      enum: [standard, frequent_traveller, second_passport]
      description: Which passport they want. The frequent traveller one has 54 pages.
      x-casewright-is-told: true
specs:
  - id: simple-renewal
    text: The simple online renewal is for people who still have their old passport and have not changed their name.
    rule:
      expect:
        simple_renewal: has_old_passport && !name_changed
  - id: fast-track
    text: Offer fast track to anyone travelling within 21 days. It is not available from abroad.
    rule:
      expect:
        offer_fast_track: days_until_travel <= 21 && !applying_from_abroad
  - id: fee
    text: A standard passport is £90, or free from age 80. A frequent traveller passport is £105 and a second passport £130 at any age.
    rule:
      expect:
        fee: 'booklet == "standard" ? (age >= 80 ? 0 : 90) : booklet == "frequent_traveller" ? 105 : 130'
