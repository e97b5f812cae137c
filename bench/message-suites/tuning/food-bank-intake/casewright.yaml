version: 1
product: Internal assistant for warehouse staff at a regional food bank. They describe a donation at the loading bay and it tells them whether to take it and who must sign.
now: 2026-03-10T08:15:00Z
input:
  type: object
  required: [question, depot, cold_room_full]
  properties:
    question: { type: string, x-casewright-is-message: true }
    depot: { enum: [Eastgate, Riverside], x-casewright-is-session-wide: true }
    cold_room_full: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [goods, weight_kg, allergens_labelled, donor]
  properties:
    goods: { enum: [tinned, dry, chilled, frozen], description: Kind of food donated, x-casewright-is-told: true }
    weight_kg:
      { type: integer, minimum: 5, maximum: 1200, description: Weight of the donation, x-casewright-is-told: true }
    allergens_labelled:
      type: boolean
      description: Every pack carries its allergen label
      x-casewright-is-told: true
    donor: { enum: [supermarket, wholesaler, restaurant, member of the public], x-casewright-is-told: true }
specs:
  - id: accept-donation
    text: Refuse anything without allergen labels. Take chilled or frozen food only from businesses, and only while the cold room has space.
    rule:
      let:
        cold: goods in ["chilled", "frozen"]
      expect:
        accept: allergens_labelled && (!cold || (donor != "member of the public" && !cold_room_full))
  - id: sign-off
    text: The shift lead signs the intake record for any offer over 500 kg, whether we take it or not.
    rule:
      expect:
        shift_lead_signs: weight_kg > 500
