version: 1
product: Sign-up assistant for an agency that supplies background artists to film and TV. Members of the public write to join our books.
now: 2026-03-24T11:00:00Z
input:
  type: object
  required: [message, region]
  properties:
    message: { type: string, x-casewright-is-message: true }
    region: { enum: [london, manchester, cardiff] }
facts:
  type: object
  required: [date_of_birth, right_to_work, height_cm, visible_tattoos, availability]
  properties:
    date_of_birth: { type: string, format: date, x-casewright-is-told: true }
    right_to_work: { type: boolean, description: Has the right to work in the UK, x-casewright-is-told: true }
    height_cm: { type: integer, minimum: 145, maximum: 205, x-casewright-is-told: true }
    visible_tattoos:
      { type: boolean, description: "Has tattoos on the hands, neck or face", x-casewright-is-told: true }
    availability: { enum: [any_day, weekdays_only, weekends_only], x-casewright-is-told: true }
assume:
  - years_between(date_of_birth, now) >= 15 && years_between(date_of_birth, now) <= 85
specs:
  - id: joining
    text: To join you must be 18 or over and have the right to work in the UK.
    rule:
      expect:
        can_join: years_between(date_of_birth, now) >= 18 && right_to_work
  - id: period-drama
    text: Our current period drama shoots in Cardiff on weekdays. It needs people no taller than 188 cm with no visible tattoos.
    rule:
      when: region == "cardiff"
      expect:
        fits_period_drama: height_cm <= 188 && !visible_tattoos && availability != "weekends_only"
