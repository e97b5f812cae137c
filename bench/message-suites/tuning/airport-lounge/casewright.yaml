version: 1
product: WhatsApp booking assistant for an independent airport lounge.
language: en
now: 2026-08-03T07:00:00Z
input: input.schema.json
facts:
  type: object
  required: [flight_type, party_size, stay_hours, lounge_member, has_children, wants_shower]
  properties:
    flight_type:
      enum: [departing, connecting, arriving]
      description: Whether the guest is flying out, changing planes or ending their journey here.
      x-casewright-is-told: true
    party_size:
      type: integer
      minimum: 1
      maximum: 10
      description: Everyone who needs a seat, incl. the person booking
      x-casewright-is-told: true
    stay_hours:
      type: integer
      minimum: 1
      maximum: 8
      x-casewright-is-told: true
    lounge_member:
      type: boolean
      description: Holds our own annual membership. Airline status and bank-card passes are not membership.
      x-casewright-is-told: true
    has_children:
      type: boolean
      description: Any under-12s in the party?
      x-casewright-is-told: true
    wants_shower:
      type: boolean
      x-casewright-is-told: true
assume:
  - "!has_children || party_size >= 2"
specs:
  - id: admission
    text: Arriving passengers cannot be admitted. Departing guests may stay up to 3 hours and connecting guests up to 6.
    rule:
      expect:
        can_book: (flight_type == "departing" && stay_hours <= 3) || (flight_type == "connecting" && stay_hours <= 6)
  - id: price
    text: Entry is €38 a head, or €25 a head for a member's party. The shower room adds €10 to the booking.
    rule:
      when: flight_type != "arriving"
      expect:
        price: "party_size * (lounge_member ? 25 : 38) + (wants_shower ? 10 : 0)"
  - id: seating
    text: Parties with children, and parties of more than 6, sit in the garden room. Everyone else sits in the quiet room.
    rule:
      when: flight_type != "arriving"
      expect:
        room: 'has_children || party_size > 6 ? "garden" : "quiet"'
