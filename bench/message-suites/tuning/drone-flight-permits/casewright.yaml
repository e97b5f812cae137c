version: 1
product: >-
  Permit desk assistant of a city council. Drone operators ask it for permission to take off from
  council parks and other public land, and it tells them whether they can fly and what it costs.
language: en-GB
now: 2026-05-11T09:00:00Z
timezone: Europe/London
input: input.schema.json

facts:
  type: object
  required: [takeoff_weight_g, over_crowd, flight_purpose, flight_date, has_liability_insurance]
  properties:
    takeoff_weight_g:
      type: integer
      minimum: 100
      maximum: 25000
      description: Weight of the drone in grams, with battery and camera fitted.
      x-casewright-is-told: true
    over_crowd:
      type: boolean
      description: Whether the planned route passes over a gathering of people.
      x-casewright-is-told: true
    flight_purpose:
      enum: [hobby, commercial_filming, roof_survey, academic_research]
      x-casewright-is-told: true
    flight_date:
      type: string
      format: date
      description: The day the operator wants to fly.
      x-casewright-is-told: true
    has_liability_insurance:
      type: boolean
      x-casewright-is-told: true

assume:
  - days_between(now, flight_date) >= 0 && days_between(now, flight_date) <= 120

specs:
  - id: crowds
    text: Only drones under 250 g may fly over a gathering of people.
    rule:
      when: over_crowd
      expect:
        overflight_allowed: takeoff_weight_g < 250

  - id: notice
    text: We need 7 days' notice of a flight, or 21 days if the site is in the airport restriction zone.
    rule:
      expect:
        enough_notice: "days_between(now, flight_date) >= (site.in_airport_zone ? 21 : 7)"

  - id: paperwork
    text: >-
      The operator's registration must be valid. Anyone who is not flying as a hobby also needs
      public liability insurance.
    rule:
      expect:
        paperwork_in_order: registration_status == "valid" && (flight_purpose == "hobby" || has_liability_insurance)

  - id: fee
    text: A permit costs £180 for commercial filming and £60 for a roof survey. Hobby and research flights are free.
    rule:
      expect:
        fee_gbp: '{"hobby": 0, "academic_research": 0, "roof_survey": 60, "commercial_filming": 180}[flight_purpose]'
