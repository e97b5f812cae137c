version: 1
product: >-
  Service desk agent of a calibration laboratory in Sheffield. Quality managers and workshop staff ask it
  about sending in their measuring instruments: price, turnaround, collection and free rechecks.
language: en-GB
now: 2026-04-21T09:30:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [instrument, quantity, accredited_certificate, last_calibrated_on, dropped]
  properties:
    instrument:
      enum: [torque_wrench, micrometer, pressure_gauge, multimeter]
      description: The kind of instrument to be sent in.
      x-casewright-is-told: true
    quantity:
      type: integer
      minimum: 1
      maximum: 40
      description: How many instruments are being sent.
      x-casewright-is-told: true
    accredited_certificate:
      type: boolean
      description: The customer wants a UKAS certificate rather than a standard one.
      x-casewright-is-told: true
    last_calibrated_on:
      type: string
      format: date
      description: Date on the sticker from our last calibration.
      x-casewright-is-told: true
    dropped:
      type: boolean
      description: Any of the instruments has been dropped since it was last calibrated.
      x-casewright-is-told: true
assume:
  - days_between(last_calibrated_on, now) >= 7 && days_between(last_calibrated_on, now) <= 900
let:
  covered: days_between(last_calibrated_on, now) <= 90 && !dropped
specs:
  - id: free-recheck
    text: We recheck instruments free of charge within 90 days of our last calibration, unless any has been dropped.
    rule:
      expect:
        free_recheck: covered
  - id: price
    text: Outside the free recheck, each torque wrench costs £42, micrometer £24, pressure gauge £38 and multimeter £55. A UKAS certificate adds £20 per instrument.
    rule:
      when: "!covered"
      let:
        each: '{"torque_wrench": 42, "micrometer": 24, "pressure_gauge": 38, "multimeter": 55}[instrument]'
      expect:
        price_gbp: "quantity * (each + (accredited_certificate ? 20 : 0))"
  - id: turnaround
    text: Turnaround is 3 working days on a service contract. Otherwise it is 5, or 10 with a UKAS certificate.
    rule:
      expect:
        working_days: "service_contract ? 3 : (accredited_certificate ? 10 : 5)"
  - id: van-collection
    text: Our van collects 10 or more instruments from sites within 40 miles. Everyone else posts them or brings them in.
    rule:
      expect:
        van_collects: quantity >= 10 && site_distance_miles <= 40
