version: 1
product: Booking assistant for a family-run carpet shop. Customers who have chosen a carpet write in to arrange the fitting.
now: 2026-03-10T10:00:00Z
input:
  type: object
  required: [customer_message]
  properties:
    customer_message: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [room, floor_area, fitting_date, remove_old_carpet]
  properties:
    room: { enum: [bedroom, living_room, home_office, hall_and_stairs], x-casewright-is-told: true }
    floor_area:
      {
        type: integer,
        minimum: 4,
        maximum: 45,
        description: Area to be carpeted in square metres,
        x-casewright-is-told: true,
      }
    fitting_date:
      type: string
      format: date
      description: The day the customer would like the fitters to come
      x-casewright-is-told: true
    remove_old_carpet: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, fitting_date) >= 1 && days_between(now, fitting_date) <= 60
  - room == "living_room" || floor_area <= 25
  - room != "living_room" || floor_area >= 10
specs:
  - id: notice
    text: We need at least 7 days' notice to get the carpet cut and delivered.
    rule:
      expect:
        date_available: days_between(now, fitting_date) >= 7
  - id: fitting-charge
    text: Fitting is £6 a square metre, with a minimum charge of £70. Hall and stairs cost £45 on top.
    rule:
      let:
        base: max(floor_area * 6, 70)
      expect:
        fitting_charge: 'room == "hall_and_stairs" ? base + 45 : base'
  - id: old-carpet
    text: Taking the old carpet away costs £30, and is free on jobs of 20 square metres or more.
    rule:
      when: remove_old_carpet
      expect:
        removal_charge: "floor_area >= 20 ? 0 : 30"
  - id: measure-first
    text: Book a measuring visit first for hall and stairs, or for any room over 30 square metres.
    rule:
      expect:
        measuring_visit: room == "hall_and_stairs" || floor_area > 30
