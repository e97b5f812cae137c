version: 1
product: >-
  Bookings assistant for a mobile crane company in Brisbane. Builders and homeowners describe a lift, and it
  picks the crane, works out the hours we bill and says whether we need a site visit or a road permit.
language: en-AU
now: 2026-08-04T00:30:00Z
timezone: Australia/Brisbane
input: input.schema.json
facts:
  type: object
  required: [load_tonnes, hours_on_site, lift_date, setup_spot, power_lines_nearby]
  properties:
    load_tonnes:
      type: number
      minimum: 0.2
      maximum: 20
      multipleOf: 0.1
      description: Weight of the heaviest item to lift, in tonnes.
      x-casewright-is-told: true
    hours_on_site:
      type: integer
      minimum: 1
      maximum: 10
      description: How long the customer needs the crane.
      x-casewright-is-told: true
    lift_date:
      type: string
      format: date
      description: The day of the lift.
      x-casewright-is-told: true
    setup_spot:
      enum: [driveway, building_site, public_road]
      description: Where the crane will stand.
      x-casewright-is-told: true
    power_lines_nearby:
      type: boolean
      description: There are overhead power lines near the lift.
      x-casewright-is-told: true
assume:
  - days_between(now, lift_date) >= 1 && days_between(now, lift_date) <= 75
  - setup_spot != "driveway" || load_tonnes <= 6
specs:
  - id: crane-size
    text: Loads up to 2.5 tonnes get the city crane, loads up to 8 tonnes the truck crane, and anything heavier the all-terrain.
    rule:
      expect:
        crane: 'load_tonnes <= 2.5 ? "city" : (load_tonnes <= 8 ? "truck" : "all_terrain")'
  - id: billed-hours
    text: We bill the hours on site, with a minimum of 3 for trade accounts and 4 for everyone else. Jobs outside the metro zone add 2 hours of travel.
    rule:
      expect:
        billed_hours: 'max(hours_on_site, trade_account ? 3 : 4) + (zone == "metro" ? 0 : 2)'
  - id: site-visit
    text: A supervisor visits the site first if there are power lines nearby or the load is over 8 tonnes.
    rule:
      expect:
        site_visit: power_lines_nearby || load_tonnes > 8
  - id: road-permit
    text: Setting up on a public road takes a council permit, which we can only get with at least 14 days' notice.
    rule:
      when: setup_spot == "public_road"
      expect:
        permit_in_time: days_between(now, lift_date) >= 14
