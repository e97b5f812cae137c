version: 1
product: After-sales assistant of an online shop for made-to-measure blinds.
now: 2026-08-19T11:00:00Z
input:
  type: object
  required: [customer_message, order_ref, has_fit_cover]
  properties:
    customer_message: { type: string, x-casewright-is-message: true }
    order_ref: { type: string, pattern: "^BL-[0-9]{6}$" }
    has_fit_cover:
      { type: boolean, description: Measuring cover was bought with the order, x-casewright-is-trusted: true }
facts:
  type: object
  required: [problem, delivered_on, blinds_affected, already_fitted]
  properties:
    problem: { enum: [arrived_damaged, wrong_colour, does_not_fit, changed_mind], x-casewright-is-told: true }
    delivered_on: { type: string, format: date, description: The day the blinds arrived, x-casewright-is-told: true }
    blinds_affected: { type: integer, minimum: 1, maximum: 9, x-casewright-is-told: true }
    already_fitted: { type: boolean, description: The customer has put the blinds up, x-casewright-is-told: true }
assume:
  - days_between(delivered_on, now) >= 0 && days_between(delivered_on, now) <= 90
specs:
  - id: free-remake
    text: Within 30 days of delivery we remake damaged blinds for free, and blinds in the wrong colour if they haven't been fitted. Blinds that don't fit are remade in that time only with measuring cover. A change of mind never qualifies.
    rule:
      expect:
        free_remake: days_between(delivered_on, now) <= 30 && (problem == "arrived_damaged" || (problem == "wrong_colour" && !already_fitted) || (problem == "does_not_fit" && has_fit_cover))
  - id: large-claims
    text: Complaints about 4 or more blinds go to a team leader, unless it is just a change of mind.
    rule:
      expect:
        escalate: blinds_affected >= 4 && problem != "changed_mind"
