version: 1
product: Booking agent for a Melbourne drain-clearing company. It triages blockages and quotes the call-out.
language: en-AU
now: 2026-05-19T01:00:00Z
timezone: Australia/Melbourne
input: input.schema.json
facts:
  type: object
  required: [blocked_fixture, overflowing, first_noticed, blockages_past_year, occupancy]
  properties:
    blocked_fixture:
      enum: [kitchen_sink, shower, toilet, outside_drain]
      x-casewright-is-told: true
    overflowing:
      type: boolean
      description: Waste water is spilling out right now.
      x-casewright-is-told: true
    first_noticed:
      type: string
      format: date
      x-casewright-is-told: true
    blockages_past_year:
      type: integer
      minimum: 0
      maximum: 6
      description: Earlier blockages at the property in the last twelve months, not counting this one.
      x-casewright-is-told: true
    occupancy:
      enum: [owner, tenant]
      x-casewright-is-told: true
assume:
  - days_between(first_noticed, now) >= 0 && days_between(first_noticed, now) <= 30
specs:
  - id: same-day
    text: Overflows and blocked toilets get a same-day visit.
    rule:
      expect:
        same_day: overflowing || blocked_fixture == "toilet"
  - id: call-out
    text: The call-out is $220 for an outside drain and $150 indoors. Care plan members pay nothing.
    rule:
      expect:
        call_out_fee: 'care_plan_member ? 0 : (blocked_fixture == "outside_drain" ? 220 : 150)'
  - id: camera
    text: Offer a camera inspection after 2 or more earlier blockages in the past year, or if this one has lasted over 14 days.
    rule:
      expect:
        offer_camera: blockages_past_year >= 2 || days_between(first_noticed, now) > 14
  - id: tenants
    text: Tenants need their landlord's approval before we attend, unless the drain is overflowing.
    rule:
      when: occupancy == "tenant"
      expect:
        landlord_approval_needed: "!overflowing"
