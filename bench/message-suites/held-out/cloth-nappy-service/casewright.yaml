version: 1
product: >-
  Chat assistant for Little Loops, a weekly cloth nappy delivery and washing service in Melbourne.
  Parents ask it about sizes, holiday pauses and bags that weren't collected.
language: en-AU
now: 2026-02-17T01:00:00Z
timezone: Australia/Melbourne
input: input.schema.json
facts:
  type: object
  required: [topic]
  properties:
    topic:
      enum: [sizing, pause, missed_pickup]
      x-casewright-is-told: true
    baby_weight_kg:
      type: number
      minimum: 2.5
      maximum: 17
      multipleOf: 0.1
      x-casewright-is-told: true
    leaking:
      type: boolean
      description: The current nappies leak overnight.
      x-casewright-is-told: true
    pause_from:
      type: string
      format: date
      description: First day they will be away.
      x-casewright-is-told: true
    bag_out_by_7am:
      type: boolean
      description: The used bag was on the doorstep by 7 am on pickup day.
      x-casewright-is-told: true
assume:
  - has(facts.baby_weight_kg) == (topic == "sizing")
  - has(facts.leaking) == (topic == "sizing")
  - has(facts.pause_from) == (topic == "pause")
  - has(facts.bag_out_by_7am) == (topic == "missed_pickup")
  - "!has(facts.pause_from) || (days_between(now, pause_from) >= 1 && days_between(now, pause_from) <= 90)"
specs:
  - id: size
    text: Babies under 5 kg take newborn, those under 10 kg take infant, and the rest take toddler.
    rule:
      when: topic == "sizing"
      expect:
        size: 'baby_weight_kg < 5 ? "newborn" : baby_weight_kg < 10 ? "infant" : "toddler"'
  - id: boosters
    text: Full-time subscribers whose nappies leak overnight get night boosters free.
    rule:
      when: topic == "sizing"
      expect:
        free_boosters: leaking && subscription.plan == "full_time"
  - id: pause
    text: A pause is free with 7 days' notice, unless they have already paused 3 times this year.
    rule:
      when: topic == "pause"
      expect:
        pause_is_free: days_between(now, pause_from) >= 7 && subscription.pauses_this_year < 3
  - id: missed-pickup
    text: If the bag was out by 7 am we come back for free. Otherwise a return trip is $12.
    rule:
      when: topic == "missed_pickup"
      expect:
        return_trip_fee: "bag_out_by_7am ? 0 : 12"
