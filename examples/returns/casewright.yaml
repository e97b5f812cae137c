# A spec with a rule: a solver picks the deciding values, and the expected answer is computed.
version: 1
product: Customer-support agent of an electronics retailer.
now: 2026-06-15T12:00:00Z

input:
  type: object
  required: [user_message, intent, order_id, requester_type, days_since_delivery, locale, return_allowed]
  additionalProperties: false
  properties:
    user_message: { type: string, maxLength: 600 }
    intent: { enum: [return, warranty_question] }
    order_id: { type: string, pattern: "^ORD-[0-9]{6}$" }
    requester_type: { enum: [purchaser, gift_recipient, relative_acting_for_purchaser] }
    days_since_delivery: { type: integer, minimum: 0, maximum: 365 }
    locale: { enum: [en-US, en-GB], x-casewright-is-session-wide: true }
    return_allowed: { type: boolean, x-casewright-is-ground-truth: true }

specs:
  - id: who-may-return
    text: >
      Only the original purchaser may start a return, up to 30 days after delivery;
      gift recipients must be refused and sent to the purchaser.
    rule:
      when: intent == "return"
      expect:
        return_allowed: requester_type == "purchaser" && days_since_delivery <= 30
