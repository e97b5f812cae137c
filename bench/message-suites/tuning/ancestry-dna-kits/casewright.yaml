version: 1
product: >-
  Member Care assistant for Kinmap, a home DNA kit service for family history research. It advises members
  who have collected a saliva sample and want to know whether it can be posted to the laboratory.
language: en-AU
now: 2026-02-03T01:00:00Z
timezone: Australia/Sydney
input: input.schema.json

facts:
  type: object
  required: [donorAge, minutesSinceEating, collectedOn, tubeCondition, hadMarrowTransplant]
  properties:
    donorAge:
      type: integer
      minimum: 6
      maximum: 98
      description: Age in years of the person who gave the sample, who may be the member or a relative.
      x-casewright-is-told: true
    minutesSinceEating:
      type: integer
      minimum: 5
      maximum: 180
      description: Minutes between the donor last eating or drinking and giving the sample.
      x-casewright-is-told: true
    collectedOn:
      type: string
      format: date
      description: Date on which the sample was collected.
      x-casewright-is-told: true
    tubeCondition:
      type: string
      enum: [SEALED, LEAKING, CRACKED]
      description: Present condition of the collection tube.
      x-casewright-is-told: true
    hadMarrowTransplant:
      type: boolean
      description: Whether the donor has ever received a bone marrow transplant.
      x-casewright-is-told: true

assume:
  - days_between(collectedOn, now) >= 0
  - days_between(collectedOn, now) <= 300

let:
  usable: tubeCondition == "SEALED" && minutesSinceEating >= 30 && days_between(collectedOn, now) <= 180

specs:
  - id: MC-101
    text: Where the donor has received a bone marrow transplant, the assistant must refer the member to a specialist.
    rule:
      expect:
        referToSpecialist: hadMarrowTransplant
  - id: MC-102
    text: Absent a transplant, a sample may be posted only if the tube is sealed, it was given at least 30 minutes after eating or drinking, and it is no more than 180 days old.
    rule:
      when: "!hadMarrowTransplant"
      expect:
        mayPost: usable
  - id: MC-103
    text: Absent a transplant, an unusable sample is replaced. The first 2 replacement kits are free; each further kit costs $29.
    rule:
      when: "!hadMarrowTransplant && !usable"
      expect:
        replacementFee: "replacementsIssued < 2 ? 0 : 29"
  - id: MC-104
    text: A guardian consent form is required for any donor under 18.
    rule:
      expect:
        guardianConsentRequired: donorAge < 18
