version: 1
product: Booking assistant for a Melbourne babysitting agency. Parents message it to line up a sitter.
language: en-AU
now: 2026-05-05T02:00:00Z
timezone: Australia/Melbourne
input: input.schema.json
facts:
  type: object
  required: [sit_date, hours, number_of_children, child_unwell, pets]
  properties:
    sit_date:
      type: string
      format: date
      description: The day the sitter is needed.
      x-casewright-is-told: true
    hours:
      type: number
      minimum: 1
      maximum: 10
      multipleOf: 0.5
      description: How long the sitter is needed for.
      x-casewright-is-told: true
    number_of_children: { type: integer, minimum: 1, maximum: 6, x-casewright-is-told: true }
    child_unwell:
      type: boolean
      description: True if any of the children has had a fever or gastro in the past two days.
      x-casewright-is-told: true
    pets: { enum: [none, cat, dog, other], x-casewright-is-told: true }
assume:
  - days_between(now, sit_date) >= 0 && days_between(now, sit_date) <= 60
specs:
  - id: sitter-cost
    text: Sitters cost $32 an hour, or $38 an hour for 3 or more children, with a minimum of 3 hours.
    rule:
      expect:
        sitter_cost: "max(hours, 3) * (number_of_children >= 3 ? 38 : 32)"
  - id: short-notice
    text: Bookings with less than 2 days' notice carry a $25 fee, which members don't pay.
    rule:
      expect:
        short_notice_fee: 'days_between(now, sit_date) < 2 && plan != "member" ? 25 : 0'
  - id: sick-children
    text: If a child is unwell, we can't take a booking that is less than 3 days away.
    rule:
      expect:
        can_book: "!child_unwell || days_between(now, sit_date) >= 3"
  - id: pets
    text: Homes with any pet are matched only with sitters who have said they are fine with animals.
    rule:
      expect:
        pet_friendly_sitter: pets != "none"
