version: 1
product: Entries helpdesk of the Wendale County Show. It answers exhibitors' emails about entering livestock, produce and handicraft classes.
language: en-GB
now: 2026-06-22T10:00:00Z
timezone: Europe/London
input: input.schema.json

facts:
  type: object
  required: [section, number_of_entries, exhibitor_age]
  properties:
    section:
      enum: [cattle, sheep, poultry, horticulture, baking, handicrafts]
      x-casewright-is-told: true
    number_of_entries:
      type: integer
      minimum: 1
      maximum: 20
      x-casewright-is-told: true
    exhibitor_age:
      type: integer
      minimum: 6
      maximum: 90
      description: Age on show day of the person exhibiting, who may be the writer's child.
      x-casewright-is-told: true
    last_tb_test:
      type: string
      format: date
      description: Date of the animals' last clear TB test. Cattle only.
      x-casewright-is-told: true
    won_class_last_year:
      type: boolean
      x-casewright-is-told: true

let:
  livestock: section in ["cattle", "sheep", "poultry"]

assume:
  - has(facts.last_tb_test) == (section == "cattle")
  - "!has(facts.last_tb_test) || (days_between(last_tb_test, now) >= 3 && days_between(last_tb_test, now) <= 200)"
  - days_between(now, show_date) >= 7 && days_between(now, show_date) <= 45

specs:
  - id: entry-fees
    text: Livestock entries are £8 each and all others £2 each. Society members pay half, and exhibitors under 16 enter free.
    rule:
      let:
        full: "(livestock ? 8 : 2) * number_of_entries"
      expect:
        fee_gbp: "exhibitor_age < 16 ? 0 : (society_member ? full / 2 : full)"
  - id: closing-date
    text: Livestock entries close 21 days before the show, and the other sections 10 days before.
    rule:
      expect:
        entries_open: "days_between(now, show_date) >= (livestock ? 21 : 10)"
  - id: tb-test
    text: Cattle need a clear TB test no more than 60 days before show day.
    rule:
      when: section == "cattle" && has(facts.last_tb_test)
      expect:
        retest_needed: days_between(last_tb_test, show_date) > 60
  - id: novice-classes
    text: Novice classes are closed to anyone who won a class last year.
    rule:
      when: has(facts.won_class_last_year)
      expect:
        novice_eligible: "!won_class_last_year"
