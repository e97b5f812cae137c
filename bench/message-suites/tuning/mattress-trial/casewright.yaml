version: 1
product: After-sales agent of an online mattress brand. It handles returns under the sleep trial and warranty claims.
language: en-US
now: 2026-08-18T16:00:00Z
input:
  type: object
  required: [customer_message, order]
  properties:
    customer_message: { type: string, x-casewright-is-message: true }
    order:
      type: object
      required: [number, nights_since_delivery]
      properties:
        number: { type: string, pattern: "^SL-[0-9]{6}$" }
        nights_since_delivery: { type: integer, minimum: 1, maximum: 900, x-casewright-is-trusted: true }
facts:
  type: object
  required: [complaint, stained, dip_inches, base]
  properties:
    complaint: { enum: [too_firm, too_soft, sleeps_hot, sagging], x-casewright-is-told: true }
    stained: { type: boolean, description: The mattress has stains or tears, x-casewright-is-told: true }
    dip_inches:
      type: number
      minimum: 0
      maximum: 3
      multipleOf: 0.25
      description: Depth of the deepest dip with nobody on the bed
      x-casewright-is-told: true
    base:
      { enum: [slatted frame, box spring, floor], description: What the mattress rests on, x-casewright-is-told: true }
assume:
  - (complaint == "sagging") == (dip_inches > 0)
specs:
  - id: sleep-trial
    text: Customers can return a mattress for a refund from night 30 to night 100, as long as it has no stains or tears.
    rule:
      expect:
        refund_offered: order.nights_since_delivery >= 30 && order.nights_since_delivery <= 100 && !stained
  - id: sagging-warranty
    text: The warranty covers sagging deeper than 1 inch, unless the mattress has been kept on the floor.
    rule:
      when: complaint == "sagging"
      expect:
        warranty_covers: dip_inches > 1 && base != "floor"
