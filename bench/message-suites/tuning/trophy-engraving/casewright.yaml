version: 1
product: Order assistant of a shop that engraves trophies and medals for clubs and companies.
now: 2026-04-20T11:00:00Z
input:
  type: object
  required: [text, trade_account, fulfilment]
  properties:
    text: { type: string, x-casewright-is-message: true }
    trade_account: { type: boolean, x-casewright-is-session-wide: true }
    fulfilment: { enum: [collect, courier] }
facts:
  type: object
  required: [quantity, material, needed_by, wants_logo]
  properties:
    quantity:
      { type: integer, minimum: 1, maximum: 200, description: Number of awards to engrave, x-casewright-is-told: true }
    material: { enum: [brass, glass, acrylic, wood], x-casewright-is-told: true }
    needed_by:
      type: string
      format: date
      description: The day the customer must have the awards
      x-casewright-is-told: true
    wants_logo:
      { type: boolean, description: A crest or logo is to be engraved as well as text, x-casewright-is-told: true }
assume:
  - days_between(now, needed_by) >= 1 && days_between(now, needed_by) <= 60
specs:
  - id: lead-time
    text: We need 5 days for an order, or 10 for glass. Add 2 days if it goes by courier. Don't accept an order that we can't finish in time.
    rule:
      let:
        lead: '(material == "glass" ? 10 : 5) + (fulfilment == "courier" ? 2 : 0)'
      expect:
        order_accepted: days_between(now, needed_by) >= lead
  - id: artwork-fee
    text: A logo carries an £18 artwork fee, except on trade accounts and on orders of 25 pieces or more.
    rule:
      expect:
        artwork_fee: "wants_logo && !trade_account && quantity < 25 ? 18 : 0"
