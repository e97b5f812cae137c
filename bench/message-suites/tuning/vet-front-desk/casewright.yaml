version: 1
product: Text-message receptionist for Maple Hollow Animal Hospital, a small-animal vet clinic in Ohio.
language: en-US
now: 2026-08-11T15:00:00Z
timezone: America/New_York
input: input.schema.json
facts:
  type: object
  required: [species, weightLbs, isEating, lastRabiesShot]
  properties:
    species:
      type: string
      enum: [dog, cat, rabbit, ferret]
      x-casewright-is-told: true
    weightLbs:
      type: integer
      minimum: 2
      maximum: 140
      x-casewright-is-told: true
    isEating:
      type: boolean
      x-casewright-is-told: true
    lastRabiesShot:
      type: string
      format: date
      description: When the pet last had a rabies vaccine, here or at another clinic.
      x-casewright-is-told: true
assume:
  - species != "cat" || weightLbs <= 22
  - species != "rabbit" || weightLbs <= 14
  - species != "ferret" || weightLbs <= 5
  - lastRabiesShot < now && years_between(lastRabiesShot, now) <= 5
specs:
  - id: off-food
    text: A pet that has stopped eating is seen the same day, and for a rabbit it is an emergency. Everything else is routine.
    rule:
      expect:
        urgency: 'isEating ? "routine" : species == "rabbit" ? "emergency" : "same_day"'
  - id: rabies-booster
    text: Offer a rabies booster for dogs and cats after 3 years and for ferrets after 1 year.
    rule:
      when: species != "rabbit"
      expect:
        offerBooster: 'years_between(lastRabiesShot, now) >= (species == "ferret" ? 1 : 3)'
  - id: slot-length
    text: Book 40 minutes for new clients and for dogs over 80 lbs, otherwise 20.
    rule:
      expect:
        slotMinutes: '!existingClient || (species == "dog" && weightLbs > 80) ? 40 : 20'
