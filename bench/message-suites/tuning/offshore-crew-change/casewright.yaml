version: 1
product: >-
  Staff assistant for the logistics desk of a North Sea operator. Crew message it before their helicopter
  flight to find out whether they can travel, and what to do about bags and medication.
language: en
now: 2026-09-08T07:30:00Z
input: input.schema.json
facts:
  type: object
  required: [bag_weight_kg, medical_expires, medication, dived_in_last_24h]
  properties:
    bag_weight_kg:
      type: number
      minimum: 3
      maximum: 30
      multipleOf: 0.5
      description: Weight of their kit bag
      x-casewright-is-told: true
    medical_expires:
      type: string
      format: date
      description: Expiry date on their offshore medical certificate
      x-casewright-is-told: true
    medication:
      enum: [none, over_the_counter, prescription]
      description: What medication they are taking offshore
      x-casewright-is-told: true
    dived_in_last_24h:
      type: boolean
      x-casewright-is-told: true
assume:
  - days_between(now, flight_date) >= 0 && days_between(now, flight_date) <= 7
  - days_between(now, medical_expires) >= -60 && days_between(now, medical_expires) <= 730
specs:
  - id: medical-covers-trip
    text: The medical certificate must still be valid on the day the rotation ends.
    rule:
      expect:
        medical_ok: days_between(flight_date, medical_expires) >= rotation_days
  - id: baggage
    text: Bags up to 11 kg fly with the passenger, or up to 15 kg on a 21-day rotation. Heavier bags go by supply boat.
    rule:
      let:
        allowance: "rotation_days == 21 ? 15 : 11"
      expect:
        bag_goes_by: 'bag_weight_kg <= allowance ? "helicopter" : "supply_boat"'
  - id: medic-referral
    text: Refer to the duty medic anyone carrying prescription medication, and anyone flying today who has dived in the last 24 hours.
    rule:
      expect:
        refer_to_medic: medication == "prescription" || (dived_in_last_24h && days_between(now, flight_date) == 0)
