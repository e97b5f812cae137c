version: 1
product: Aftercare chat of a mail-order tree and hedging nursery, which replaces plants that fail to take.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, order_number, stock_type]
  properties:
    message: { type: string, x-casewright-is-message: true }
    order_number: { type: string, pattern: "^TN[0-9]{6}$" }
    stock_type: { enum: [bare_root, pot_grown], description: How the plants were supplied }
facts:
  type: object
  required: [plants_lost, planted_in, watered_weekly]
  properties:
    plants_lost:
      type: integer
      minimum: 1
      maximum: 40
      description: How many of the plants have died
      x-casewright-is-told: true
    planted_in:
      enum: [open_ground, raised_bed, container]
      description: Where the customer planted them
      x-casewright-is-told: true
    watered_weekly:
      type: boolean
      description: Whether the customer watered them at least once a week after planting
      x-casewright-is-told: true
specs:
  - id: growing-guarantee
    text: Our growing guarantee covers plants that were watered at least once a week. It does not cover bare-root plants that were put in a container.
    rule:
      expect:
        covered: watered_weekly && !(stock_type == "bare_root" && planted_in == "container")
  - id: grower-callback
    text: When more than 10 plants have died, one of our growers rings the customer, whether or not the guarantee applies.
    rule:
      expect:
        grower_calls: plants_lost > 10
