version: 1
product: Assistant of a provincial auction house, for people who want to put something into a sale.
now: 2026-09-09T12:00:00Z
input:
  type: object
  required: [email_body, returning_seller]
  properties:
    email_body: { type: string, x-casewright-is-message: true }
    returning_seller: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [category, expected_price, contains_ivory]
  properties:
    category:
      {
        enum: [furniture, silver, jewellery, paintings, toys],
        description: Kind of item being offered,
        x-casewright-is-told: true,
      }
    expected_price:
      {
        type: integer,
        minimum: 20,
        maximum: 12000,
        multipleOf: 10,
        description: What the seller thinks it is worth in pounds,
        x-casewright-is-told: true,
      }
    contains_ivory: { type: boolean, x-casewright-is-told: true }
specs:
  - id: what-we-take
    text: We take lots worth £50 or more, or £150 or more for furniture. We do not sell anything that contains ivory.
    rule:
      expect:
        accepted: '!contains_ivory && expected_price >= (category == "furniture" ? 150 : 50)'
  - id: commission
    text: Seller's commission is 15%. It drops to 10% for returning sellers and for lots worth over £3,000.
    rule:
      expect:
        commission_percent: "returning_seller || expected_price > 3000 ? 10 : 15"
