version: 1
product: Post office support agent that sets up mail forwarding for people who are moving.
language: en-CA
now: 2026-07-07T16:00:00Z
timezone: America/Toronto
input: input.schema.json
facts:
  type: object
  required: [move_date, destination, months_of_forwarding, has_home_business]
  properties:
    move_date: { type: string, format: date, x-casewright-is-told: true }
    destination:
      enum: [same_province, other_province, abroad]
      description: Where the new address is, relative to the old one.
      x-casewright-is-told: true
    months_of_forwarding: { type: integer, minimum: 1, maximum: 24, x-casewright-is-told: true }
    has_home_business:
      type: boolean
      description: Customer also gets mail in a business name at the old address.
      x-casewright-is-told: true
assume:
  - days_between(now, move_date) >= -30 && days_between(now, move_date) <= 90
specs:
  - id: monthly-rate
    text: Forwarding costs $8 a month within the province, $11 to another province and $24 abroad. Business mail adds $15 a month.
    rule:
      expect:
        monthly_rate: '{"same_province": 8, "other_province": 11, "abroad": 24}[destination] + (has_home_business ? 15 : 0)'
  - id: longest-term
    text: Mail can be forwarded for up to 18 months inside the country and up to 12 months abroad.
    rule:
      expect:
        term_allowed: 'months_of_forwarding <= (destination == "abroad" ? 12 : 18)'
  - id: lead-time
    text: We need at least 5 days' notice to have forwarding running by moving day.
    rule:
      expect:
        ready_by_move: days_between(now, move_date) >= 5
  - id: counter-visit
    text: Customers whose identity isn't verified, and anyone forwarding business mail, must show ID at a counter.
    rule:
      expect:
        counter_visit_required: "!account.identity_verified || has_home_business"
