version: 1
product: Enquiries chat of a marquee company that covers weddings and garden parties.
now: 2026-03-02T11:00:00Z
input:
  type: object
  required: [enquiry]
  properties:
    enquiry: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [guests, seated_meal, ground, event_date]
  properties:
    guests: { type: integer, minimum: 20, maximum: 300, x-casewright-is-told: true }
    seated_meal: { type: boolean, description: Guests will sit down at tables to eat, x-casewright-is-told: true }
    ground:
      {
        enum: [lawn, field, gravel, tarmac],
        description: Surface the marquee would go up on,
        x-casewright-is-told: true,
      }
    event_date: { type: string, format: date, description: Day of the event, x-casewright-is-told: true }
assume:
  - days_between(now, event_date) >= 7 && days_between(now, event_date) <= 300
specs:
  - id: capacity
    text: Our largest marquee holds 160 people for a seated meal, or 240 standing.
    rule:
      expect:
        fits: "guests <= (seated_meal ? 160 : 240)"
  - id: ballast
    text: We cannot stake into gravel or tarmac, so those sites pay £180 for ballast weights.
    rule:
      expect:
        ballast_fee: 'ground in ["gravel", "tarmac"] ? 180 : 0'
  - id: deposit
    text: A 25% deposit holds the date. If the event is under 28 days away, the full amount is due on booking.
    rule:
      expect:
        percent_due_now: "days_between(now, event_date) < 28 ? 100 : 25"
