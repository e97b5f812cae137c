version: 1
product: Order assistant of a skip hire firm, which quotes for household skips and says what can go in them.
now: 2026-04-14T09:00:00Z
input:
  type: object
  required: [message, skip_size]
  properties:
    message: { type: string, x-casewright-is-message: true }
    skip_size: { enum: [mini, midi, builders], description: Size picked on the website }
facts:
  type: object
  required: [waste_type, on_public_road, hire_days, delivery_date]
  properties:
    waste_type:
      enum: [household, garden, soil_and_rubble, plasterboard, asbestos]
      description: What will mostly go in the skip
      x-casewright-is-told: true
    on_public_road:
      { type: boolean, description: The skip will stand on the road rather than on a drive, x-casewright-is-told: true }
    hire_days: { type: integer, minimum: 1, maximum: 35, x-casewright-is-told: true }
    delivery_date:
      {
        type: string,
        format: date,
        description: Day the customer wants the skip dropped off,
        x-casewright-is-told: true,
      }
assume:
  - days_between(now, delivery_date) >= 1 && days_between(now, delivery_date) <= 45
specs:
  - id: banned-waste
    text: We never take asbestos or plasterboard in a skip.
    rule:
      expect:
        waste_accepted: '!(waste_type in ["asbestos", "plasterboard"])'
  - id: road-permit
    text: A skip on the road needs a council permit, so it must be ordered at least 5 days ahead.
    rule:
      when: on_public_road
      expect:
        date_possible: days_between(now, delivery_date) >= 5
  - id: extra-days
    text: The price covers 14 days. Each further day costs £4.
    rule:
      expect:
        extra_charge: max(0, hire_days - 14) * 4
