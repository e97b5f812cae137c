version: 1
product: Booking assistant of a confidential shredding company that collects paper and hard drives from offices and homes.
language: en-GB
now: 2026-09-14T09:00:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [sacks, hard_drives, wants_to_witness, collection_date]
  properties:
    sacks:
      type: integer
      minimum: 0
      maximum: 80
      description: Number of sacks of paper to collect.
      x-casewright-is-told: true
    hard_drives:
      type: integer
      minimum: 0
      maximum: 30
      description: Number of hard drives to destroy.
      x-casewright-is-told: true
    wants_to_witness:
      type: boolean
      description: Whether the customer wants to watch the shredding on site.
      x-casewright-is-told: true
    collection_date:
      type: string
      format: date
      description: The day the customer would like the collection.
      x-casewright-is-told: true
assume:
  - sacks + hard_drives > 0
  - days_between(now, collection_date) >= 0 && days_between(now, collection_date) <= 45
specs:
  - id: price
    text: A collection costs £6 a sack and £9 a hard drive. One-off customers pay a minimum of £60; contract customers have no minimum.
    rule:
      let:
        items: sacks * 6 + hard_drives * 9
      expect:
        price_gbp: 'account_type == "contract" ? items : max(items, 60)'
  - id: vehicle
    text: Send the mobile shredding truck when the customer wants to witness the shredding or has more than 40 sacks. Otherwise send the van.
    rule:
      expect:
        vehicle: 'wants_to_witness || sacks > 40 ? "shredding_truck" : "van"'
  - id: notice
    text: We need 2 days' notice for a collection, or 5 days if it is to be witnessed.
    rule:
      expect:
        date_accepted: "days_between(now, collection_date) >= (wants_to_witness ? 5 : 2)"
