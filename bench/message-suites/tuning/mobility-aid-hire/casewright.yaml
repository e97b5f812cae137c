version: 1
product: Enquiries assistant for a Brisbane chemist that hires out wheelchairs, crutches and knee scooters by the week.
language: en-AU
now: 2026-10-06T00:30:00Z
timezone: Australia/Brisbane
input: input.schema.json
facts:
  type: object
  required: [equipment, hire_weeks, user_weight_kg, has_concession_card]
  properties:
    equipment: { enum: [wheelchair, crutches, knee_scooter, shower_chair], x-casewright-is-told: true }
    hire_weeks: { type: integer, minimum: 1, maximum: 16, x-casewright-is-told: true }
    user_weight_kg:
      type: integer
      minimum: 35
      maximum: 170
      description: weight of the person who'll be using it (not always the person asking)
      x-casewright-is-told: true
    has_concession_card:
      type: boolean
      description: Pensioner Concession or Health Care Card
      x-casewright-is-told: true
specs:
  - id: weekly-rate
    text: Weekly hire is $35 for a wheelchair, $30 for a knee scooter, $15 for a shower chair and $10 for crutches. Concession card holders get 20% off.
    rule:
      let:
        rate: '{"wheelchair": 35, "knee_scooter": 30, "shower_chair": 15, "crutches": 10}[equipment]'
      expect:
        hire_total: "rate * hire_weeks * (has_concession_card ? 0.8 : 1)"
  - id: safe-working-load
    text: Our standard stock is rated to 120 kg. Above that we order in a heavy-duty model.
    rule:
      expect:
        order_heavy_duty: user_weight_kg > 120
  - id: cheaper-to-buy
    text: If someone wants crutches or a shower chair for 6 weeks or more, suggest buying instead.
    rule:
      expect:
        suggest_buying: equipment in ["crutches", "shower_chair"] && hire_weeks >= 6
  - id: bond
    text: Wheelchairs and knee scooters need a $100 bond, waived for loyalty members.
    rule:
      when: equipment in ["wheelchair", "knee_scooter"]
      expect:
        bond: "loyalty_member ? 0 : 100"
