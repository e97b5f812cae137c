version: 1
product: Runner-support assistant of a city marathon, for people who have a place and can no longer run.
now: 2026-08-03T09:00:00Z
input:
  type: object
  required: [message, entry_ref, entry_type]
  properties:
    message: { type: string, x-casewright-is-message: true }
    entry_ref: { type: string, pattern: "^RUN[0-9]{6}$" }
    entry_type: { enum: [ballot, charity, club], x-casewright-is-trusted: true }
facts:
  type: object
  required: [reason, has_doctors_note, times_deferred, race_pack_arrived]
  properties:
    reason:
      {
        enum: [injury, pregnancy, work, not_enough_training],
        description: Why they can't run,
        x-casewright-is-told: true,
      }
    has_doctors_note: { type: boolean, x-casewright-is-told: true }
    times_deferred:
      {
        type: integer,
        minimum: 0,
        maximum: 3,
        description: How many times they have already put this place off,
        x-casewright-is-told: true,
      }
    race_pack_arrived:
      { type: boolean, description: Their bib and timing chip have come in the post, x-casewright-is-told: true }
specs:
  - id: deferral
    text: A runner who is pregnant may always defer to next year. An injured runner may defer with a doctor's note, unless they have already deferred 2 times or more. No other reason counts.
    rule:
      expect:
        may_defer: reason == "pregnancy" || (reason == "injury" && has_doctors_note && times_deferred < 2)
  - id: transfer
    text: A place can be handed to a friend until the race pack arrives. Charity places belong to the charity and can't be handed on.
    rule:
      expect:
        may_transfer: '!race_pack_arrived && entry_type != "charity"'
