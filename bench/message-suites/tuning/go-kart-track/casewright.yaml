version: 1
product: Front-desk chatbot of an indoor go-kart track. It answers booking requests with prices and what the drivers need.
language: en
now: 2026-08-04T14:00:00Z
input: input.schema.json
facts:
  type: object
  required: [race_format, drivers, race_date, shortest_driver_cm, all_raced_here_before]
  properties:
    race_format: { enum: [practice, sprint, grand_prix], x-casewright-is-told: true }
    drivers: { type: integer, minimum: 2, maximum: 20, x-casewright-is-told: true }
    race_date: { type: string, format: date, x-casewright-is-told: true }
    shortest_driver_cm:
      type: integer
      minimum: 115
      maximum: 185
      description: Height of the shortest driver in the group.
      x-casewright-is-told: true
    all_raced_here_before:
      type: boolean
      description: Every driver has been on our track before.
      x-casewright-is-told: true
assume:
  - days_between(now, race_date) >= 0 && days_between(now, race_date) <= 90
specs:
  - id: price
    text: Per driver, practice is €22, a sprint €35 and a grand prix €55. Bookings by Race Club members are €5 less per driver.
    rule:
      expect:
        total: 'drivers * ({"practice": 22, "sprint": 35, "grand_prix": 55}[race_format] - (race_club_member ? 5 : 0))'
  - id: height
    text: Every driver must be at least 130 cm tall.
    rule:
      expect:
        everyone_can_drive: shortest_driver_cm >= 130
  - id: grand-prix
    text: A grand prix needs at least 8 drivers and 7 days' notice.
    rule:
      when: race_format == "grand_prix"
      expect:
        format_available: drivers >= 8 && days_between(now, race_date) >= 7
  - id: briefing
    text: Groups with any newcomer arrive 40 minutes early for the safety briefing. Others arrive 15 minutes early.
    rule:
      expect:
        arrive_minutes_early: "all_raced_here_before ? 15 : 40"
