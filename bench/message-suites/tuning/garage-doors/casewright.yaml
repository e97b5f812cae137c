version: 1
product: Text-message booking agent of a company that installs and repairs residential garage doors.
language: en-US
now: 2026-01-21T14:00:00Z
timezone: America/New_York
input: input.schema.json
facts:
  type: object
  required: [fault, door_position, car_trapped, door_age_years]
  properties:
    fault:
      enum: [broken_spring, off_track, opener_dead, hit_by_vehicle]
      description: What is wrong with the door.
      x-casewright-is-told: true
    door_position:
      enum: [stuck_open, stuck_closed, moves_by_hand]
      description: The state the door is in now.
      x-casewright-is-told: true
    car_trapped:
      type: boolean
      description: A car is shut inside the garage.
      x-casewright-is-told: true
    door_age_years:
      type: integer
      minimum: 1
      maximum: 35
      description: How old the door is, in years.
      x-casewright-is-told: true
assume:
  - '!car_trapped || door_position == "stuck_closed"'
  - '!(fault in ["broken_spring", "off_track"]) || door_position != "moves_by_hand"'
let:
  covered: 'installed_by_us && fault != "hit_by_vehicle" && door_age_years <= (fault == "opener_dead" ? 3 : 7)'
specs:
  - id: same-day
    text: We come the same day if the door is stuck open or a car is trapped. Everyone else gets the next available slot.
    rule:
      expect:
        visit: 'door_position == "stuck_open" || car_trapped ? "same_day" : "next_available"'
  - id: warranty
    text: Doors we installed are under warranty up to 7 years of age, and their openers up to 3. Vehicle damage is never covered.
    rule:
      expect:
        warranty: covered
  - id: trip-fee
    text: The trip fee is $89. It is waived for warranty repairs and for care plan members.
    rule:
      expect:
        trip_fee: "covered || care_plan ? 0 : 89"
  - id: new-door
    text: Offer a quote for a new door when the door is 20 years old or more, or was hit by a vehicle.
    rule:
      expect:
        offer_replacement: door_age_years >= 20 || fault == "hit_by_vehicle"
