version: 1
product: Order assistant of a knife-sharpening service that works by post and over the counter.
now: 2026-02-17T13:20:00Z
input:
  type: object
  required: [message]
  properties:
    message: { type: string, x-casewright-is-message: true }
    customer_name: { type: string, x-casewright-is-session-wide: true }
facts:
  type: object
  required: [knives, blade_type, chipped, drop_off]
  properties:
    knives:
      { type: integer, minimum: 1, maximum: 20, description: Number of knives to sharpen, x-casewright-is-told: true }
    blade_type: { enum: [western, japanese, serrated, ceramic], x-casewright-is-told: true }
    chipped: { type: boolean, description: A blade has a chip or a broken tip, x-casewright-is-told: true }
    drop_off:
      {
        type: boolean,
        description: They will bring the knives to the shop instead of posting them,
        x-casewright-is-told: true,
      }
specs:
  - id: what-we-take
    text: We don't sharpen ceramic knives, and we can't repair a chipped serrated blade. We take everything else.
    rule:
      expect:
        accepted: blade_type != "ceramic" && !(blade_type == "serrated" && chipped)
  - id: price
    text: Western knives are £6 each and Japanese knives £11. Repairing chips adds £9 to the order.
    rule:
      when: blade_type in ["western", "japanese"]
      expect:
        price: 'knives * (blade_type == "japanese" ? 11 : 6) + (chipped ? 9 : 0)'
  - id: return-postage
    text: On postal orders, return postage is free for 5 knives or more.
    rule:
      when: "!drop_off"
      expect:
        free_postage: knives >= 5
