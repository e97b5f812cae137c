version: 1
product: Tee-time assistant of a golf club, for members and visitors.
now: 2026-06-02T07:45:00Z
input:
  type: object
  required: [message, membership, course]
  properties:
    message: { type: string, x-casewright-is-message: true }
    membership: { enum: [full, social, visitor], x-casewright-is-session-wide: true }
    course: { enum: [championship, parkland] }
facts:
  type: object
  required: [players, handicap, tee_slot, wants_buggy]
  properties:
    players: { type: integer, minimum: 1, maximum: 16, description: Size of the party, x-casewright-is-told: true }
    handicap:
      { type: integer, minimum: 0, maximum: 54, description: Highest handicap in the party, x-casewright-is-told: true }
    tee_slot:
      { enum: [morning, afternoon, twilight], description: When they want to tee off, x-casewright-is-told: true }
    wants_buggy: { type: boolean, x-casewright-is-told: true }
specs:
  - id: who-may-play
    text: The championship course is for handicaps of 28 or lower, and its mornings are kept for full members. Anyone may play the parkland course.
    rule:
      expect:
        may_play: course == "parkland" || (handicap <= 28 && (tee_slot != "morning" || membership == "full"))
  - id: society-bookings
    text: Pass parties of more than 8 to the society secretary.
    rule:
      expect:
        refer_to_secretary: players > 8
  - id: buggy-hire
    text: A buggy is £30 a round, or £15 at twilight.
    rule:
      when: wants_buggy
      expect:
        buggy_price: 'tee_slot == "twilight" ? 15 : 30'
