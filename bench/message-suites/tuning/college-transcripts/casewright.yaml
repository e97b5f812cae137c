version: 1
product: Registrar's Office chatbot at Cedar Ridge Community College that takes transcript orders from students and alumni.
language: en-US
now: 2026-01-13T17:00:00Z
timezone: America/Denver
input: input.schema.json
facts:
  type: object
  required: [copies, delivery_method, needed_by, name_changed, balance_due]
  properties:
    copies: { type: integer, minimum: 1, maximum: 10, x-casewright-is-told: true }
    delivery_method: { type: string, enum: [E_TRANSCRIPT, USPS, PICKUP], x-casewright-is-told: true }
    needed_by:
      type: string
      format: date
      description: Deadline set by the receiving school or employer.
      x-casewright-is-told: true
    name_changed:
      type: boolean
      description: True if the requester's legal name is different from the one they enrolled under.
      x-casewright-is-told: true
    balance_due:
      type: integer
      minimum: 0
      maximum: 4000
      description: Outstanding balance in the bursar's system, USD.
assume:
  - days_between(now, needed_by) >= 1 && days_between(now, needed_by) <= 90
specs:
  - id: REG-1
    text: Electronic transcripts are $5 each and paper transcripts are $8 each. Current students get their first copy free.
    rule:
      let:
        billable: 'user.affiliation == "student" ? copies - 1 : copies'
      expect:
        base_fee: 'billable * (delivery_method == "E_TRANSCRIPT" ? 5 : 8)'
  - id: REG-2
    text: Recommend rush processing for mailed transcripts needed in fewer than 10 days, and for pickups needed in fewer than 3.
    rule:
      let:
        days_left: days_between(now, needed_by)
      expect:
        recommend_rush: (delivery_method == "USPS" && days_left < 10) || (delivery_method == "PICKUP" && days_left < 3)
  - id: REG-3
    text: Hold the order when the requester owes more than $500, or until a name change has been documented.
    rule:
      expect:
        on_hold: balance_due > 500 || name_changed
