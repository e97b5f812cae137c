version: 1
product: Online service desk of an independent watch repairer. Customers describe their watch and learn what happens next.
now: 2026-01-20T12:00:00Z
input:
  type: object
  required: [enquiry, serviced_by_us_this_year]
  properties:
    enquiry: { type: string, x-casewright-is-message: true }
    serviced_by_us_this_year: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [movement, year_made, water_got_in, was_dropped]
  properties:
    movement: { enum: [quartz, automatic, hand-wound], x-casewright-is-told: true }
    year_made:
      {
        type: integer,
        minimum: 1930,
        maximum: 2024,
        description: The year the watch was made,
        x-casewright-is-told: true,
      }
    water_got_in: { type: boolean, description: There is moisture under the glass, x-casewright-is-told: true }
    was_dropped: { type: boolean, x-casewright-is-told: true }
assume:
  - movement != "quartz" || year_made >= 1975
specs:
  - id: service-price
    text: A service is £85 for a quartz watch and £220 for a mechanical one. Watches made before 1970 cost £90 more.
    rule:
      expect:
        list_price: '(movement == "quartz" ? 85 : 220) + (year_made < 1970 ? 90 : 0)'
  - id: guarantee
    text: A watch we serviced this year is repaired under guarantee, unless it has been dropped.
    rule:
      expect:
        under_guarantee: serviced_by_us_this_year && !was_dropped
  - id: water
    text: If water has got in, ask the customer to bring the watch in today, before it rusts.
    rule:
      expect:
        bring_in_today: water_got_in
