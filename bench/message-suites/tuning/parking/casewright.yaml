version: 1
product: A town council's assistant for residents' parking permits.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [user_message, intent, vehicle, months_at_address]
  properties:
    user_message: { type: string }
    intent: { enum: [apply_for_permit, office_hours] }
    vehicle: { enum: [car, van, motorbike] }
    months_at_address: { type: integer, minimum: 1, maximum: 48 }
facts:
  type: object
  required: [has_driveway]
  properties:
    has_driveway: { type: boolean, x-casewright-is-told: true }
specs:
  - id: permits
    text: A permit is granted after 3 months at the address, unless the home has a driveway.
    rule:
      when: intent == "apply_for_permit"
      expect:
        granted: months_at_address >= 3 && !has_driveway
