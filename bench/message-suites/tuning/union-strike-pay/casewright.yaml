version: 1
product: Member helpline assistant of a trade union. It takes claims for strike pay and hardship grants.
language: en-GB
now: 2026-12-01T11:00:00Z
input: input.schema.json
facts:
  type: object
  required: [days_on_strike, last_strike_day, has_payslip, behind_on_rent, working_pattern]
  properties:
    days_on_strike: { type: integer, minimum: 1, maximum: 25, x-casewright-is-told: true }
    last_strike_day: { type: string, format: date, x-casewright-is-told: true }
    has_payslip:
      type: boolean
      description: The member has a payslip that shows the deduction.
      x-casewright-is-told: true
    behind_on_rent:
      type: boolean
      description: Has missed a rent or mortgage payment.
      x-casewright-is-told: true
    working_pattern: { enum: [full_time, part_time, zero_hours], x-casewright-is-told: true }
assume:
  - days_between(last_strike_day, now) >= 1 && days_between(last_strike_day, now) <= 150
specs:
  - id: claim-accepted
    text: A claim needs subscriptions to be up to date and a payslip showing the deduction, and must be made within 60 days of the last strike day.
    rule:
      expect:
        claim_accepted: subs_up_to_date && has_payslip && days_between(last_strike_day, now) <= 60
  - id: amount
    text: Strike pay is £70 a day for full-time members and £40 for others, for at most 15 days.
    rule:
      when: subs_up_to_date
      expect:
        strike_pay: 'min(days_on_strike, 15) * (working_pattern == "full_time" ? 70 : 40)'
  - id: hardship
    text: Offer the hardship fund to anyone behind on rent or mortgage, and to zero-hours members who were out for 5 days or more.
    rule:
      expect:
        offer_hardship_fund: behind_on_rent || (working_pattern == "zero_hours" && days_on_strike >= 5)
