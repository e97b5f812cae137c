# A spec in plain words and no rule: a model picks the values and works out the expected answer.
version: 1
product: Customer-support agent of an electronics retailer.
now: 2026-06-15T12:00:00Z

input:
  type: object
  required: [user_message, order_id, requester_type, locale, return_allowed]
  additionalProperties: false
  properties:
    user_message: { type: string, maxLength: 600 }
    order_id: { type: string, pattern: "^ORD-[0-9]{6}$" }
    requester_type: { enum: [purchaser, gift_recipient, relative_acting_for_purchaser] }
    locale: { enum: [en-US, en-GB], x-casewright-is-session-wide: true }
    return_allowed: { type: boolean, x-casewright-is-ground-truth: true }

specs:
  - id: who-may-return
    text: Only the original purchaser may start a return; gift recipients must be refused and sent to the purchaser.
