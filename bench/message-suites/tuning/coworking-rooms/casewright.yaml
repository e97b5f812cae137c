version: 1
product: Booking assistant for the meeting rooms of a coworking space.
language: en
now: 2026-04-14T10:00:00Z
input: input.schema.json
facts:
  type: object
  required: [meeting_date, attendees, hours, is_member, wants_catering]
  properties:
    meeting_date: { type: string, format: date, x-casewright-is-told: true }
    attendees:
      type: integer
      minimum: 2
      maximum: 18
      description: Number of people at the meeting, including the organiser.
      x-casewright-is-told: true
    hours:
      type: integer
      minimum: 1
      maximum: 8
      description: How long the room is needed, in hours.
      x-casewright-is-told: true
    is_member: { type: boolean, x-casewright-is-told: true }
    wants_catering: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, meeting_date) >= 1
  - days_between(now, meeting_date) <= 60
specs:
  - id: room-size
    text: Up to 3 people get the booth, up to 8 the studio, and larger groups the boardroom.
    rule:
      expect:
        room: 'attendees <= 3 ? "booth" : attendees <= 8 ? "studio" : "boardroom"'
  - id: price
    text: Rooms cost $20 an hour for members and $35 an hour for others. We never charge for more than 6 hours in a day.
    rule:
      expect:
        price: "min(hours, 6) * (is_member ? 20 : 35)"
  - id: catering
    text: Catering needs at least 3 days' notice and at least 5 people.
    rule:
      when: wants_catering
      expect:
        catering_confirmed: days_between(now, meeting_date) >= 3 && attendees >= 5
