version: 1
product: >-
  Scheduling assistant of a court reporting firm in Chicago. Paralegals and attorneys write in to book a
  court reporter for a deposition, ask what the transcript will cost, or cancel.
language: en-US
now: 2026-09-14T15:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [need, deposition_date, expected_hours, setting, interpreter_needed]
  properties:
    need:
      enum: [book, transcript_quote, cancel]
      description: What the law firm wants done.
      x-casewright-is-told: true
    deposition_date:
      type: string
      format: date
      description: The day of the deposition.
      x-casewright-is-told: true
    expected_hours:
      type: integer
      minimum: 1
      maximum: 7
      description: Hours of testimony the attorney expects.
      x-casewright-is-told: true
    setting:
      enum: [remote, law_office, hospital]
      description: Where the witness will testify.
      x-casewright-is-told: true
    interpreter_needed:
      type: boolean
      description: Whether the witness needs an interpreter.
      x-casewright-is-told: true
assume:
  - days_between(now, deposition_date) >= 1 && days_between(now, deposition_date) <= 90
specs:
  - id: notice
    text: We confirm a booking made at least 2 days ahead, or 7 days ahead when the witness needs an interpreter. Anything sooner goes to the calendar desk.
    rule:
      when: need == "book"
      expect:
        booking_confirmed: "days_between(now, deposition_date) >= (interpreter_needed ? 7 : 2)"
  - id: appearance-fee
    text: The appearance fee for a booking is $225 for up to 4 hours and $425 for longer. A hospital deposition adds $75.
    rule:
      when: need == "book"
      expect:
        appearance_fee: '(expected_hours <= 4 ? 225 : 425) + (setting == "hospital" ? 75 : 0)'
  - id: transcript-estimate
    text: Estimate a transcript at 45 pages per hour of testimony, at $4 a page for contract firms and $5 for all others.
    rule:
      when: need == "transcript_quote"
      expect:
        transcript_estimate: 'expected_hours * 45 * (account_type == "contract" ? 4 : 5)'
  - id: late-cancellation
    text: Canceling fewer than 3 days before the deposition costs $150, unless it is remote and no interpreter is needed.
    rule:
      when: need == "cancel"
      expect:
        cancellation_fee: 'days_between(now, deposition_date) < 3 && (setting != "remote" || interpreter_needed) ? 150 : 0'
