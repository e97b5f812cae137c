version: 1
product: Booking assistant of a boarding cattery, which tells owners whether their cat can be taken in.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, cat_name, pen]
  properties:
    message: { type: string, x-casewright-is-message: true }
    cat_name: { enum: [Biscuit, Mabel, Otis, Pepper] }
    pen: { enum: [standard, garden_view, medical], description: The pen chosen on the booking form }
facts:
  type: object
  required: [last_booster, needs_injections, nights]
  properties:
    last_booster:
      type: string
      format: date
      description: Date of the cat's most recent vaccination
      x-casewright-is-told: true
    needs_injections:
      { type: boolean, description: Staff would have to inject the cat during its stay, x-casewright-is-told: true }
    nights: { type: integer, minimum: 2, maximum: 40, description: Length of the stay, x-casewright-is-told: true }
assume:
  - days_between(last_booster, now) >= 20 && days_between(last_booster, now) <= 800
specs:
  - id: admission
    text: We board a cat for up to 28 nights if it was vaccinated within the last 365 days. A cat that needs injections can only stay in a medical pen.
    rule:
      expect:
        accepted: nights <= 28 && days_between(last_booster, now) <= 365 && (!needs_injections || pen == "medical")
