version: 1
product: Back-of-house assistant for a hotel's housekeeping team. Room attendants report what they find in a room and are told what to do about it.
now: 2026-09-14T11:15:00Z
input:
  type: object
  required: [report, room_number, next_guest_due_today]
  properties:
    report: { type: string, x-casewright-is-message: true }
    room_number: { type: string, pattern: "^[1-6][0-2][1-9]$" }
    next_guest_due_today: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [problem, smells_of_smoke, towels_missing, guest_has_left]
  properties:
    problem:
      enum: [stained_carpet, blocked_drain, broken_lamp, bed_bugs]
      description: What the attendant found
      x-casewright-is-told: true
    smells_of_smoke: { type: boolean, description: The room smells of cigarette smoke, x-casewright-is-told: true }
    towels_missing:
      { type: integer, minimum: 0, maximum: 6, description: How many towels are missing, x-casewright-is-told: true }
    guest_has_left:
      { type: boolean, description: The guest has checked out and taken their luggage, x-casewright-is-told: true }
specs:
  - id: out-of-order
    text: Take a room out of order at once for bed bugs. For a blocked drain or a smell of smoke, do so only if the next guest is due today.
    rule:
      expect:
        out_of_order: problem == "bed_bugs" || (next_guest_due_today && (problem == "blocked_drain" || smells_of_smoke))
  - id: guest-charges
    text: Once the guest has left, post £150 to their bill for smoking, and £8 for each missing towel.
    rule:
      when: guest_has_left
      expect:
        charge: "(smells_of_smoke ? 150 : 0) + towels_missing * 8"
