version: 1
product: Text line for a high-street pharmacy. Patients message us to reorder their repeat medication.
now: 2026-05-12T10:30:00Z
input:
  type: object
  required: [message, fulfilment]
  properties:
    message: { type: string, x-casewright-is-message: true }
    fulfilment: { enum: [collect, home_delivery] }
facts:
  type: object
  required: [days_of_supply_left, last_review, dose_changed, housebound]
  properties:
    days_of_supply_left: { type: integer, minimum: 0, maximum: 40, x-casewright-is-told: true }
    last_review:
      type: string
      format: date
      description: Date of the patient's last medication review with their GP
      x-casewright-is-told: true
    dose_changed:
      type: boolean
      description: A doctor has changed the dose since we last dispensed it
      x-casewright-is-told: true
    housebound: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(last_review, now) >= 7 && days_between(last_review, now) <= 700
specs:
  - id: not-too-early
    text: We take a reorder once the patient has 10 days of medication left or fewer.
    rule:
      expect:
        accept_order: days_of_supply_left <= 10
  - id: back-to-surgery
    text: Refer to the surgery if the dose has changed or the last review was 12 months ago or more.
    rule:
      expect:
        refer_to_gp: dose_changed || months_between(last_review, now) >= 12
  - id: delivery
    text: Home delivery is £4, and free for housebound patients.
    rule:
      when: fulfilment == "home_delivery"
      expect:
        delivery_fee: "housebound ? 0 : 4"
