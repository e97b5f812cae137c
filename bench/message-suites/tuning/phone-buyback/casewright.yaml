version: 1
product: Seller assistant of a firm that buys used mobile phones by post, which tells sellers whether their online quote stands before they send the phone in.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, quote_id, quoted_grade]
  properties:
    message: { type: string, x-casewright-is-message: true }
    quote_id: { type: string, pattern: "^Q[0-9]{7}$" }
    quoted_grade: { enum: [excellent, good, faulty], description: The grade on which the online quote was based }
facts:
  type: object
  required: [screen_condition, battery_health_percent]
  properties:
    screen_condition:
      enum: [unmarked, scratched, cracked]
      description: The state of the phone's screen
      x-casewright-is-told: true
    battery_health_percent:
      type: integer
      minimum: 55
      maximum: 100
      description: The battery's maximum capacity, as shown in the phone's settings
      x-casewright-is-told: true
specs:
  - id: quote-stands
    text: A quote for an excellent phone stands if the screen is unmarked and battery health is at least 90%. A quote for a good phone stands if the screen is not cracked and battery health is at least 80%. A quote for a faulty phone always stands.
    rule:
      expect:
        quote_stands: >-
          quoted_grade == "faulty"
          || (quoted_grade == "excellent" && screen_condition == "unmarked" && battery_health_percent >= 90)
          || (quoted_grade == "good" && screen_condition != "cracked" && battery_health_percent >= 80)
