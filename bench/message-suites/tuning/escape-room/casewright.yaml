version: 1
product: Booking chat for an escape room venue with three rooms.
now: 2026-04-17T15:00:00Z
input:
  type: object
  required: [text, off_peak]
  properties:
    text: { type: string, x-casewright-is-message: true }
    off_peak: { type: boolean, description: The selected slot is off-peak, x-casewright-is-trusted: true }
facts:
  type: object
  required: [room, team_size, youngest_age, uses_wheelchair]
  properties:
    room:
      {
        enum: [Bank Heist, Haunted Manor, Wizard's Attic],
        description: The room they want to play,
        x-casewright-is-told: true,
      }
    team_size: { type: integer, minimum: 2, maximum: 10, x-casewright-is-told: true }
    youngest_age:
      { type: integer, minimum: 6, maximum: 40, description: Age of the youngest player, x-casewright-is-told: true }
    uses_wheelchair: { type: boolean, description: Someone in the team uses a wheelchair, x-casewright-is-told: true }
specs:
  - id: suitability
    text: Haunted Manor is for ages 14 and up, and the other rooms for 8 and up. Wizard's Attic is up a flight of stairs and has no wheelchair access.
    rule:
      expect:
        room_suitable: |-
          youngest_age >= (room == "Haunted Manor" ? 14 : 8) && !(uses_wheelchair && room == "Wizard's Attic")
  - id: big-teams
    text: A room holds 6 players. Offer bigger teams two rooms side by side.
    rule:
      expect:
        offer_two_rooms: team_size > 6
  - id: price
    text: It is £24 a head, or £19 off-peak.
    rule:
      expect:
        total: "team_size * (off_peak ? 19 : 24)"
