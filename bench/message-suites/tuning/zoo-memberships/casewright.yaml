version: 1
product: Membership assistant on the website of a city zoo. It quotes and renews annual memberships.
language: en-US
now: 2026-04-20T15:00:00Z
input: input.schema.json
facts:
  type: object
  required: [adults, children, county_resident, level, has_recent_tickets]
  properties:
    adults:
      {
        type: integer,
        minimum: 1,
        maximum: 4,
        description: Adults to be named on the membership.,
        x-casewright-is-told: true,
      }
    children:
      {
        type: integer,
        minimum: 0,
        maximum: 6,
        description: Children aged 3 to 17 to be included.,
        x-casewright-is-told: true,
      }
    county_resident: { type: boolean, description: The household lives in the county., x-casewright-is-told: true }
    level:
      { enum: [basic, plus, patron], description: The membership level the visitor wants., x-casewright-is-told: true }
    has_recent_tickets:
      {
        type: boolean,
        description: The visitor still has day tickets from a visit in the past month.,
        x-casewright-is-told: true,
      }
assume:
  - adults + children <= 8
  - member_status != "current" || !has_recent_tickets
specs:
  - id: price
    text: A membership costs $70 per adult and $30 per child, and we charge for at most 3 children. Plus adds $45 and Patron adds $150.
    rule:
      expect:
        annual_price: 'adults * 70 + min(children, 3) * 30 + {"basic": 0, "plus": 45, "patron": 150}[level]'
  - id: discount
    text: Current members who renew get 15% off. Anyone else who lives in the county gets 10% off.
    rule:
      expect:
        discount_percent: 'member_status == "current" ? 15 : county_resident ? 10 : 0'
  - id: ticket-credit
    text: Day tickets from the past month are credited toward a membership, but only for people who have never been members.
    rule:
      when: has_recent_tickets
      expect:
        ticket_credit: member_status == "never"
  - id: parking
    text: Parking is free with Plus and Patron, and not with Basic.
    rule:
      expect:
        free_parking: level != "basic"
