version: 1
product: Customer-service chat of a chain of shoe shops, handling returns.
language: en
now: 2026-09-22T14:00:00Z
input: input.schema.json
facts:
  type: object
  required: [reason, purchase_date, worn_outside, has_receipt, price_paid]
  properties:
    reason:
      enum: [too_small, too_big, faulty, changed_mind]
      description: Why the customer is returning the shoes.
      x-casewright-is-told: true
    purchase_date: { type: string, format: date, x-casewright-is-told: true }
    worn_outside:
      type: boolean
      description: Whether the shoes have been worn outdoors.
      x-casewright-is-told: true
    has_receipt: { type: boolean, x-casewright-is-told: true }
    price_paid:
      type: number
      minimum: 15
      maximum: 300
      multipleOf: 0.01
      description: Price of the pair in dollars.
      x-casewright-is-told: true
assume:
  - days_between(purchase_date, now) >= 1
  - days_between(purchase_date, now) <= 240
specs:
  - id: unwanted
    text: Shoes that are not faulty can be returned within 30 days, or 45 for loyalty members, if they have not been worn outside.
    rule:
      when: reason != "faulty"
      expect:
        return_accepted: "!worn_outside && days_between(purchase_date, now) <= (loyalty_member ? 45 : 30)"
  - id: faulty
    text: Faulty shoes can be returned within 180 days, worn or not.
    rule:
      when: reason == "faulty"
      expect:
        return_accepted: days_between(purchase_date, now) <= 180
  - id: refund-method
    text: With a receipt, any refund goes to the original payment method. Without one it is given as store credit.
    rule:
      expect:
        refund_method: 'has_receipt ? "original_payment" : "store_credit"'
  - id: manager
    text: A request without a receipt for a pair that cost over $120 goes to a manager.
    rule:
      expect:
        needs_manager: "!has_receipt && price_paid > 120"
