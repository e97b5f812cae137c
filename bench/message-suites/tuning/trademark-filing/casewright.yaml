version: 1
product: Intake assistant of an online trademark filing service for small businesses.
language: en-US
now: 2026-02-17T16:00:00Z
input: input.schema.json
facts:
  type: object
  required: [mark_type, number_of_classes, already_selling, received_cease_and_desist]
  properties:
    mark_type: { enum: [word, logo, slogan, sound], x-casewright-is-told: true }
    number_of_classes:
      type: integer
      minimum: 1
      maximum: 8
      description: How many classes of goods or services the application should cover.
      x-casewright-is-told: true
    already_selling:
      type: boolean
      description: The business already sells under this mark.
      x-casewright-is-told: true
    received_cease_and_desist: { type: boolean, x-casewright-is-told: true }
    foreign_filing_date:
      type: string
      format: date
      description: When they applied for the same mark in another country, if they have.
      x-casewright-is-told: true
assume:
  - "!has(facts.foreign_filing_date) || (days_between(foreign_filing_date, now) >= 1 && days_between(foreign_filing_date, now) <= 540)"
specs:
  - id: quote
    text: The quote is $350 per class in government fees, plus our fee of $199 on Basic or $499 on Plus.
    rule:
      expect:
        quote: 'number_of_classes * 350 + (plan == "basic" ? 199 : 499)'
  - id: filing-basis
    text: File as in use when the business already sells under the mark, and otherwise as intent to use.
    rule:
      expect:
        basis: 'already_selling ? "in_use" : "intent_to_use"'
  - id: priority
    text: A foreign application gives priority if it was filed less than 6 months ago.
    rule:
      when: has(facts.foreign_filing_date)
      expect:
        can_claim_priority: months_between(foreign_filing_date, now) < 6
  - id: attorney
    text: Hand over to an attorney for sound marks and for anyone who has received a cease-and-desist letter.
    rule:
      expect:
        attorney_handoff: mark_type == "sound" || received_cease_and_desist
