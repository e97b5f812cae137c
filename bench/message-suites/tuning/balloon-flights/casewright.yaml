version: 1
product: Passenger support agent of a hot-air balloon company, which checks that voucher holders can fly before it books them on.
now: 2026-07-06T08:00:00Z
input:
  type: object
  required: [message, voucher_code, launch_site]
  properties:
    message: { type: string, x-casewright-is-message: true }
    voucher_code: { type: string, pattern: "^SKY-[0-9]{5}$" }
    launch_site: { enum: [Bath, Cirencester, Taunton], description: Where the passenger wants to take off }
facts:
  type: object
  required: [weight_kg, can_climb_in_unaided]
  properties:
    weight_kg:
      { type: integer, minimum: 40, maximum: 150, description: The passenger's weight, x-casewright-is-told: true }
    can_climb_in_unaided:
      type: boolean
      description: The passenger can get over the side of the basket without help
      x-casewright-is-told: true
specs:
  - id: fit-to-fly
    text: Passengers must be able to climb into the basket on their own, and weigh no more than 130 kg.
    rule:
      expect:
        can_fly: can_climb_in_unaided && weight_kg <= 130
  - id: weight-supplement
    text: A passenger who can fly and weighs over 110 kg pays a £60 supplement.
    rule:
      when: can_climb_in_unaided && weight_kg <= 130
      expect:
        supplement_gbp: "weight_kg > 110 ? 60 : 0"
