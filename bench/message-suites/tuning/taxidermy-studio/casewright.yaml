# Enquiries inbox. Rules are from the sheet pinned up by the freezer.
product: Answers email enquiries for Harcourt & Daughter, a small taxidermy studio in Shropshire, and tells people whether we can take their specimen and on what terms.
language: en-GB
now: 2026-10-19T09:30:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [animal, howItDied, hoursBeforeFreezing, wantsGlassCase]
  properties:
    animal: { enum: [fox, pheasant, barn owl, hare, pet cat], x-casewright-is-told: true }
    howItDied: { enum: [road accident, natural causes, shot, unknown], x-casewright-is-told: true }
    hoursBeforeFreezing:
      {
        type: integer,
        minimum: 1,
        maximum: 96,
        description: Hours between death and going into the freezer,
        x-casewright-is-told: true,
      }
    wantsGlassCase: { type: boolean, x-casewright-is-told: true }
assume:
  - animal != "pet cat" || howItDied != "shot"
specs:
  - text: We won't take a barn owl that was shot or whose cause of death is unknown. Anything else is fine on the legal side.
    rule:
      expect:
        legalToAccept: animal != "barn owl" || howItDied in ["road accident", "natural causes"]
  - text: Birds need to have been frozen within 24 hours and mammals within 36. Any later and we have to see it before we quote.
    rule:
      let:
        bird: animal in ["pheasant", "barn owl"]
      expect:
        inspectFirst: "hoursBeforeFreezing > (bird ? 24 : 36)"
  - text: The deposit is £300 for pets and £100 for the rest, plus £60 if they want a glass case.
    rule:
      expect:
        deposit: '(animal == "pet cat" ? 300 : 100) + (wantsGlassCase ? 60 : 0)'
  - text: Trade customers, and anyone who has had 3 or more pieces from us, get free collection.
    rule:
      expect:
        freeCollection: tradeAccount || previousCommissions >= 3
