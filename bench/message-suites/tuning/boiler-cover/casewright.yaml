version: 1
product: Chat assistant of a home heating company that books engineers for customers whose boiler has a fault.
language: en
now: 2026-11-17T09:30:00Z
input: input.schema.json
facts:
  type: object
  required: [fault, vulnerable_occupant, boiler_age_years, last_serviced_on]
  properties:
    fault:
      enum: [no_heating, no_hot_water, leak, strange_noise]
      x-casewright-is-told: true
    vulnerable_occupant:
      type: boolean
      description: Someone in the home is over 75, under 5 or seriously ill.
      x-casewright-is-told: true
    boiler_age_years:
      type: integer
      minimum: 2
      maximum: 25
      x-casewright-is-told: true
    last_serviced_on:
      type: string
      format: date
      description: Date of the boiler's last service.
      x-casewright-is-told: true
assume:
  - days_between(last_serviced_on, now) >= 7
  - days_between(last_serviced_on, now) <= 700
specs:
  - id: urgency
    text: A leak gets a same-day visit, as does loss of heating where someone vulnerable lives. A strange noise gets a routine visit. Everything else is seen the next day.
    rule:
      expect:
        visit: 'fault == "leak" || (fault == "no_heating" && vulnerable_occupant) ? "same_day" : fault == "strange_noise" ? "routine" : "next_day"'
  - id: callout-fee
    text: The call-out costs £60 on the basic plan. It is free on the plus plan and for homes with a vulnerable occupant.
    rule:
      expect:
        callout_fee: 'plan == "plus" || vulnerable_occupant ? 0 : 60'
  - id: parts
    text: Parts are covered if the boiler is at most 12 years old and was serviced in the last 365 days.
    rule:
      expect:
        parts_covered: boiler_age_years <= 12 && days_between(last_serviced_on, now) <= 365
  - id: service-reminder
    text: Offer an annual service when the last one was more than 330 days ago.
    rule:
      expect:
        offer_service: days_between(last_serviced_on, now) > 330
