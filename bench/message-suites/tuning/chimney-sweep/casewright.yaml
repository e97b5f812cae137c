version: 1
product: Booking assistant of a family firm of chimney sweeps. It quotes for a sweep and decides what kind of visit to book.
now: 2026-09-21T09:00:00Z
input:
  type: object
  required: [message, area, returning_customer]
  properties:
    message: { type: string, x-casewright-is-message: true }
    area: { enum: [town, villages] }
    returning_customer: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [flues, appliance, smoke_comes_into_room, last_swept]
  properties:
    flues:
      {
        type: integer,
        minimum: 1,
        maximum: 5,
        description: How many chimneys need sweeping,
        x-casewright-is-told: true,
      }
    appliance: { enum: [open_fire, wood_burner, range_cooker], x-casewright-is-told: true }
    smoke_comes_into_room: { type: boolean, x-casewright-is-told: true }
    last_swept: { type: string, format: date, description: Date of the last sweep, x-casewright-is-told: true }
assume:
  - days_between(last_swept, now) >= 60 && days_between(last_swept, now) <= 2000
specs:
  - id: quote
    text: A sweep is £65 a flue, or £85 for a range cooker. Visits to the villages add £10, which we waive for returning customers.
    rule:
      expect:
        price: 'flues * (appliance == "range_cooker" ? 85 : 65) + (area == "villages" && !returning_customer ? 10 : 0)'
  - id: camera-inspection
    text: Book a camera inspection with the sweep if smoke comes back into the room, or if the last sweep was 3 or more years ago.
    rule:
      expect:
        camera_inspection: smoke_comes_into_room || years_between(last_swept, now) >= 3
