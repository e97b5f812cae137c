version: 1
product: Support chat of a home broadband provider, which books engineer visits when the connection is down.
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [hours_offline, router_restarted, area_outage]
  properties:
    hours_offline: { type: integer, minimum: 1, maximum: 96, x-casewright-is-told: true }
    router_restarted:
      type: boolean
      description: The customer has already turned the router off and on
      x-casewright-is-told: true
    area_outage: { type: boolean, description: Network monitoring shows a fault in the customer's area }
specs:
  - id: engineer-visit
    text: We send an engineer once the line has been down for 12 hours or more and the customer has restarted the router, unless there is a known outage in the area.
    rule:
      expect:
        engineer_booked: hours_offline >= 12 && router_restarted && !area_outage
