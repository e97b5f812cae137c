version: 1
product: Member-services assistant of a workplace pension provider. It helps members move an old pension into their plan.
language: en-GB
now: 2026-09-14T10:00:00Z
input: input.schema.json
facts:
  type: object
  required: [old_scheme_type, transfer_value, quote_date, taken_advice, cold_called]
  properties:
    old_scheme_type:
      enum: [defined_contribution, final_salary, overseas]
      x-casewright-is-told: true
    transfer_value:
      type: integer
      minimum: 200
      maximum: 400000
      description: Value of the old pension in pounds, as shown on the transfer quote.
      x-casewright-is-told: true
    quote_date:
      type: string
      format: date
      description: When the old provider issued the quote.
      x-casewright-is-told: true
    taken_advice:
      type: boolean
      description: The member has had regulated financial advice on this transfer.
      x-casewright-is-told: true
    cold_called: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(quote_date, now) >= 0 && days_between(quote_date, now) <= 240
specs:
  - id: accepted-transfers
    text: We don't take overseas pensions. A final salary pension worth more than £30,000 is accepted only after regulated advice.
    rule:
      expect:
        transfer_accepted: old_scheme_type != "overseas" && (old_scheme_type != "final_salary" || transfer_value <= 30000 || taken_advice)
  - id: stale-quote
    text: A final salary quote is good for 90 days. After that, ask the member to get a new one.
    rule:
      when: old_scheme_type == "final_salary"
      expect:
        new_quote_needed: days_between(quote_date, now) > 90
  - id: scam-check
    text: If the idea of transferring came from a cold call, refer the member to the safeguarding team.
    rule:
      expect:
        refer_to_safeguarding: cold_called
  - id: transfer-fee
    text: Transfers are free for active members. Deferred members pay £40 unless they bring in £10,000 or more.
    rule:
      when: old_scheme_type != "overseas"
      expect:
        fee: 'member_status == "active" || transfer_value >= 10000 ? 0 : 40'
