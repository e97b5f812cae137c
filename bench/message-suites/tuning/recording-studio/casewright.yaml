version: 1
product: Booking assistant of a recording studio, for bands, singers and podcasters.
now: 2026-07-21T17:10:00Z
input:
  type: object
  required: [message, returning_client]
  properties:
    message: { type: string, x-casewright-is-message: true }
    returning_client: { type: boolean, x-casewright-is-trusted: true }
facts:
  type: object
  required: [project, performers, hours, live_drums, own_engineer]
  properties:
    project:
      { enum: [demo, album, podcast, voice_over], description: What they are recording, x-casewright-is-told: true }
    performers:
      {
        type: integer,
        minimum: 1,
        maximum: 9,
        description: People performing at the same time,
        x-casewright-is-told: true,
      }
    hours:
      { type: integer, minimum: 1, maximum: 12, description: Hours of studio time wanted, x-casewright-is-told: true }
    live_drums: { type: boolean, description: They want to record a drum kit, x-casewright-is-told: true }
    own_engineer: { type: boolean, description: They are bringing their own sound engineer, x-casewright-is-told: true }
assume:
  - '!live_drums || project in ["demo", "album"]'
specs:
  - id: which-room
    text: Drums, or more than 3 performers, need the live room. Everyone else goes in the booth.
    rule:
      expect:
        room: 'live_drums || performers > 3 ? "live_room" : "booth"'
  - id: hourly-rate
    text: Music is £50 an hour and spoken word £35. Take £10 an hour off if they bring their own engineer.
    rule:
      expect:
        hourly_rate: '(project in ["demo", "album"] ? 50 : 35) - (own_engineer ? 10 : 0)'
  - id: deposit
    text: New clients pay a deposit on bookings of 4 hours or more.
    rule:
      expect:
        deposit_due: "!returning_client && hours >= 4"
