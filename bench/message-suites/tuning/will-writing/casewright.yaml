version: 1
product: First-contact assistant of a small solicitors' practice, which tells people what kind of will they need and how to be seen.
now: 2026-07-08T13:00:00Z
input:
  type: object
  required: [message, office]
  properties:
    message: { type: string, x-casewright-is-message: true }
    office: { enum: [Ludlow, Hereford, Leominster] }
facts:
  type: object
  required: [estate_value, marital_status, property_abroad, age, housebound]
  properties:
    estate_value:
      {
        type: integer,
        minimum: 20000,
        maximum: 1500000,
        multipleOf: 5000,
        description: Rough value in pounds of everything the client owns,
        x-casewright-is-told: true,
      }
    marital_status: { enum: [single, married, cohabiting, divorced, widowed], x-casewright-is-told: true }
    property_abroad:
      { type: boolean, description: The client owns a house or land outside the UK, x-casewright-is-told: true }
    age: { type: integer, minimum: 18, maximum: 98, x-casewright-is-told: true }
    housebound: { type: boolean, description: The client cannot travel to the office, x-casewright-is-told: true }
specs:
  - id: fixed-fee
    text: The fixed-fee will is for estates up to £500,000 with no property abroad. Everyone else is quoted by a solicitor.
    rule:
      expect:
        fixed_fee: estate_value <= 500000 && !property_abroad
  - id: mirror-wills
    text: Offer mirror wills to clients who are married or living with a partner.
    rule:
      expect:
        offer_mirror_wills: marital_status in ["married", "cohabiting"]
  - id: home-visit
    text: A home visit to a housebound client costs £75, and is free from the age of 80.
    rule:
      when: housebound
      expect:
        visit_fee: "age >= 80 ? 0 : 75"
