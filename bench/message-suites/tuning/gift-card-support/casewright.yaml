version: 1
product: Support agent for a department store's gift cards. Customers write in when a card is missing or won't work.
language: en-US
now: 2027-01-12T16:00:00Z
input: input.schema.json
facts:
  type: object
  required: [problem, card_value, purchased_on, has_receipt]
  properties:
    problem:
      enum: [lost, stolen, unreadable_code, declined_at_checkout]
      description: What is wrong with the card.
      x-casewright-is-told: true
    card_value:
      type: integer
      minimum: 10
      maximum: 500
      multipleOf: 5
      description: Dollars originally loaded onto the card.
      x-casewright-is-told: true
    purchased_on:
      type: string
      format: date
      x-casewright-is-told: true
    has_receipt:
      type: boolean
      x-casewright-is-told: true
assume:
  - days_between(purchased_on, now) >= 1 && days_between(purchased_on, now) <= 900
specs:
  - id: missing-card
    text: A lost or stolen card is replaced only with the receipt, and only within 365 days of purchase.
    rule:
      when: problem in ["lost", "stolen"]
      expect:
        replace_card: has_receipt && days_between(purchased_on, now) <= 365
  - id: unreadable-card
    text: A card with an unreadable code is replaced if the customer has the receipt or its value is $50 or less.
    rule:
      when: problem == "unreadable_code"
      expect:
        replace_card: has_receipt || card_value <= 50
  - id: fraud-team
    text: Stolen or declined cards of $200 or more are referred to the fraud team.
    rule:
      expect:
        refer_to_fraud: problem in ["stolen", "declined_at_checkout"] && card_value >= 200
  - id: verify
    text: Customers who are not signed in must verify their email first.
    rule:
      expect:
        verify_email: "!signed_in"
