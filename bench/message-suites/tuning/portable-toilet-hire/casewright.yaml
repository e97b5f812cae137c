version: 1
product: Booking assistant for Hartley's Loos, which hires out portable toilets for events and building sites in Shropshire.
language: en-GB
now: 2026-05-11T09:00:00Z
input: input.schema.json
facts:
  type: object
  required: [hire_for, people, alcohol_served, delivery_date]
  properties:
    hire_for:
      enum: [wedding, festival, building_site]
      x-casewright-is-told: true
    people:
      type: integer
      minimum: 2
      maximum: 900
      description: How many people will be using the toilets
      x-casewright-is-told: true
    alcohol_served:
      type: boolean
      x-casewright-is-told: true
    delivery_date:
      type: string
      format: date
      description: The day the customer wants the units dropped off
      x-casewright-is-told: true
assume:
  - days_between(now, delivery_date) >= 1 && days_between(now, delivery_date) <= 120
  - hire_for != "building_site" || (!alcohol_served && people <= 60)
  - hire_for == "building_site" || people >= 30
specs:
  - id: how-many-units
    text: Quote one unit per 7 workers on a building site. For events quote one per 100 guests, or one per 75 if alcohol is served. Always round up.
    rule:
      let:
        per_unit: 'hire_for == "building_site" ? 7 : (alcohol_served ? 75 : 100)'
      expect:
        units: ceil(people / per_unit)
  - id: short-notice
    text: Deliveries less than 3 days away carry a £40 short-notice charge, except for trade accounts.
    rule:
      expect:
        short_notice_charge: "days_between(now, delivery_date) < 3 && !trade_account ? 40 : 0"
  - id: big-festivals
    text: A festival of more than 500 people needs a site visit before we confirm.
    rule:
      when: hire_for == "festival"
      expect:
        site_visit: people > 500
