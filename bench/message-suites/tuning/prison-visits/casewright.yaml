version: 1
product: Visits booking assistant for HMP Oakmoor. Family, friends and solicitors use it to book a visit to a prisoner.
language: en-GB
now: 2026-09-08T09:30:00Z
timezone: Europe/London
input: input.schema.json

facts:
  type: object
  required: [visit_date, relationship, adults, bringing_children, has_photo_id]
  properties:
    visit_date:
      type: string
      format: date
      x-casewright-is-told: true
    relationship:
      enum: [partner, parent, sibling, friend, legal_adviser]
      description: What the visitor is to the prisoner.
      x-casewright-is-told: true
    adults:
      type: integer
      minimum: 1
      maximum: 6
      description: Number of adults coming, including the person booking.
      x-casewright-is-told: true
    bringing_children:
      type: boolean
      x-casewright-is-told: true
    has_photo_id:
      type: boolean
      x-casewright-is-told: true

assume:
  - days_between(now, visit_date) >= 0 && days_between(now, visit_date) <= 60
  - relationship != "legal_adviser" || !bringing_children

specs:
  - id: booking-window
    text: Social visits are booked between 2 and 28 days ahead. A legal adviser may book any date, including the same day.
    rule:
      let:
        notice: days_between(now, visit_date)
      expect:
        date_bookable: relationship == "legal_adviser" || (notice >= 2 && notice <= 28)
  - id: allowance
    text: A convicted prisoner needs an unused visiting order for each social visit. Prisoners on remand do not, and legal visits never use one.
    rule:
      expect:
        within_allowance: relationship == "legal_adviser" || prisoner.status == "remand" || prisoner.visiting_orders_left > 0
  - id: party
    text: At most 3 adults may attend. Children may not attend if the prisoner has a child contact restriction.
    rule:
      expect:
        party_allowed: adults <= 3 && !(bringing_children && prisoner.child_contact_restriction)
  - id: identification
    text: A visitor without photo ID must be referred to the visits office before the booking is confirmed.
    rule:
      expect:
        refer_to_visits_office: "!has_photo_id"
