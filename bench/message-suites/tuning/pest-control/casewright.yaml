version: 1
product: Web chat agent of a pest control company. It triages call-outs for homes and businesses.
now: 2026-07-14T14:00:00Z
input:
  type: object
  required: [user_message, account]
  properties:
    user_message: { type: string, x-casewright-is-message: true }
    account:
      type: object
      x-casewright-is-session-wide: true
      required: [type, has_contract]
      properties:
        type: { enum: [domestic, commercial] }
        has_contract: { type: boolean }
facts:
  type: object
  required: [pest, rooms_affected, has_pets, seen_in_kitchen]
  properties:
    pest: { enum: [rats, mice, cockroaches, bed bugs, fleas], x-casewright-is-told: true }
    rooms_affected: { type: integer, minimum: 1, maximum: 8, x-casewright-is-told: true }
    has_pets: { type: boolean, description: Cats or dogs live on the premises, x-casewright-is-told: true }
    seen_in_kitchen:
      type: boolean
      description: The pests have been seen where food is prepared
      x-casewright-is-told: true
specs:
  - id: same-day
    text: Contract customers get a same-day visit. So does any business with pests where food is prepared.
    rule:
      expect:
        same_day: account.has_contract || (account.type == "commercial" && seen_in_kitchen)
  - id: rodent-method
    text: For rats and mice we lay bait, unless there are pets on the premises, in which case we use traps.
    rule:
      when: pest in ["rats", "mice"]
      expect:
        method: 'has_pets ? "traps" : "bait"'
  - id: survey-first
    text: Bed bugs in more than 3 rooms need a survey before we quote.
    rule:
      expect:
        survey_needed: pest == "bed bugs" && rooms_affected > 3
