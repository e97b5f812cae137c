version: 1
product: Aftercare assistant of a high-street hearing centre, for people whose hearing aids have stopped working properly.
now: 2026-10-06T10:15:00Z
input:
  type: object
  required: [text, care_plan]
  properties:
    text: { type: string, x-casewright-is-message: true }
    care_plan: { enum: [basic, complete], description: Plan on the customer's account, x-casewright-is-trusted: true }
facts:
  type: object
  required: [fault, months_owned, got_wet, has_spare]
  properties:
    fault: { enum: [no_sound, whistling, will_not_charge, cracked_casing], x-casewright-is-told: true }
    months_owned:
      {
        type: integer,
        minimum: 1,
        maximum: 84,
        description: Months since the aid was fitted,
        x-casewright-is-told: true,
      }
    got_wet: { type: boolean, description: The aid has been in water, x-casewright-is-told: true }
    has_spare:
      { type: boolean, description: The customer has an older aid to wear in the meantime, x-casewright-is-told: true }
specs:
  - id: warranty
    text: Repairs are free for 24 months on the basic plan and 60 on the complete plan. Water damage and cracked casings are always charged.
    rule:
      let:
        cover: 'care_plan == "complete" ? 60 : 24'
      expect:
        free_repair: months_owned <= cover && !got_wet && fault != "cracked_casing"
  - id: loan-aid
    text: Whistling is fixed in the shop. For any other fault the aid is sent away, and we offer a loan aid to anyone without a spare.
    rule:
      expect:
        offer_loan_aid: fault != "whistling" && !has_spare
