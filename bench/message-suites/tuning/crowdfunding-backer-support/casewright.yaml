version: 1
product: Backer support bot for Lanternfall, a crowdfunded board game now shipping to backers. Deals with boxes that turned up with missing or damaged bits.
language: en
now: 2026-11-09T12:00:00Z
input: input.schema.json

facts:
  type: object
  required: [problem, component, pieces_affected, has_photos]
  properties:
    problem:
      enum: [missing, broken, misprinted]
      x-casewright-is-told: true
    component:
      enum: [cards, dice, miniatures, tokens]
      description: which part of the game it's about
      x-casewright-is-told: true
    pieces_affected:
      type: integer
      minimum: 1
      maximum: 30
      x-casewright-is-told: true
    has_photos:
      type: boolean
      description: backer has taken photos of the problem
      x-casewright-is-told: true

assume:
  # no minis in the base box
  - pledge_tier != "base" || component != "miniatures"
  - component != "miniatures" || problem != "misprinted"
  - days_between(delivered_on, now) >= 0 && days_between(delivered_on, now) <= 150

specs:
  - id: claim-window
    text: replacements are free for 60 days after delivery (all-in backers get 120)
    rule:
      expect:
        free_replacement: 'days_between(delivered_on, now) <= (pledge_tier == "all_in" ? 120 : 60)'
  - id: photos
    text: broken or misprinted stuff needs photos, so ask them to take some if they haven't. don't ask for photos of missing pieces!
    rule:
      expect:
        ask_to_take_photos: problem != "missing" && !has_photos
  - id: what-we-send
    text: more than 10 pieces affected (more than 3 for minis) and we send the whole pack, otherwise singles
    rule:
      expect:
        send: 'pieces_affected > (component == "miniatures" ? 3 : 10) ? "whole_pack" : "singles"'
