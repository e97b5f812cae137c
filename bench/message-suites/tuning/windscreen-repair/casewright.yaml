version: 1
product: Booking assistant for a mobile windscreen repair and replacement service in the Midlands.
language: en-GB
now: 2026-02-10T09:30:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [damage_size_mm, in_line_of_sight, damage_date, parked_at]
  properties:
    damage_size_mm:
      type: integer
      minimum: 2
      maximum: 400
      description: Width of the chip or crack at its widest point, in millimetres.
      x-casewright-is-told: true
    in_line_of_sight:
      type: boolean
      description: Whether the damage is directly in front of the driver.
      x-casewright-is-told: true
    damage_date:
      type: string
      format: date
      x-casewright-is-told: true
    parked_at:
      enum: [driveway, work_car_park, roadside, multi_storey]
      x-casewright-is-told: true
assume:
  - days_between(damage_date, now) >= 0 && days_between(damage_date, now) <= 150
let:
  repairable: "damage_size_mm <= (in_line_of_sight ? 10 : 25)"
specs:
  - id: repair-or-replace
    text: We repair damage up to 25 mm across, or up to 10 mm if it is in the driver's line of sight. Anything bigger needs a new windscreen.
    rule:
      expect:
        job: 'repairable ? "repair" : "replacement"'
  - id: where-we-work
    text: Technicians come out to driveways and work car parks. Cars parked elsewhere, and replacements on cars with a windscreen camera, are booked into the workshop.
    rule:
      expect:
        mobile_visit: parked_at in ["driveway", "work_car_park"] && (repairable || !vehicle.has_adas_camera)
  - id: insurer-billing
    text: We bill the insurer directly if the customer has glass cover and the damage happened within the last 60 days.
    rule:
      expect:
        bill_insurer: glass_cover && days_between(damage_date, now) <= 60
