version: 1
product: >
  Submission assistant for Slabline, a company that authenticates and grades sports and game trading cards.
  Collectors chat with it before mailing cards in, to learn which service level they need and what it will cost.
language: en-US
now: 2026-03-10T15:00:00Z
input: input.schema.json

facts:
  type: object
  required: [card_count, top_card_value, autographed, alteration]
  properties:
    card_count:
      type: integer
      minimum: 1
      maximum: 120
      description: How many cards the collector wants to send in
      x-casewright-is-told: true
    top_card_value:
      type: integer
      minimum: 5
      maximum: 9000
      description: What the collector thinks the most valuable card is worth, in US dollars
      x-casewright-is-told: true
    autographed:
      type: boolean
      description: At least one of the cards is signed
      x-casewright-is-told: true
    alteration:
      enum: [none, trimmed, recolored, pressed]
      description: Anything the collector knows was done to the cards
      x-casewright-is-told: true

assume:
  - club_member || club_credits == 0

specs:
  - id: altered-cards
    text: Trimmed or recolored cards cannot get a numeric grade. Pressed cards can.
    rule:
      expect:
        numeric_grade_possible: '!(alteration in ["trimmed", "recolored"])'
  - id: service-level
    text: >
      If any card is worth more than $2,500 the order goes Premium. Otherwise, club members sending
      20 or more cards get Bulk, and everyone else gets Regular.
    rule:
      expect:
        service_level: 'top_card_value > 2500 ? "premium" : (club_member && card_count >= 20 ? "bulk" : "regular")'
  - id: autograph-fee
    text: Orders with signed cards pay a flat $25 for autograph authentication, waived for members who have a club credit left.
    rule:
      when: autographed
      expect:
        autograph_fee: "club_member && club_credits > 0 ? 0 : 25"
