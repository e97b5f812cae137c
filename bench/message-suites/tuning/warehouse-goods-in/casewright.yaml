version: 1
product: Internal helper for the goods-in team at a food distribution warehouse. Bay staff describe a delivery and are told whether to accept it and who needs to know.
now: 2026-09-08T05:30:00Z
input:
  type: object
  required: [note, po_number, pallets_ordered]
  properties:
    note: { type: string, x-casewright-is-message: true }
    po_number: { type: string, pattern: "^PO[0-9]{6}$" }
    pallets_ordered: { type: integer, minimum: 1, maximum: 26, x-casewright-is-trusted: true }
facts:
  type: object
  required: [load_type, probe_temp_c, seal_intact, pallets_received]
  properties:
    load_type: { enum: [ambient, chilled, frozen], x-casewright-is-told: true }
    probe_temp_c:
      type: integer
      minimum: -25
      maximum: 20
      description: Probe reading in degrees Celsius
      x-casewright-is-told: true
    seal_intact: { type: boolean, description: The trailer seal was unbroken on arrival, x-casewright-is-told: true }
    pallets_received:
      {
        type: integer,
        minimum: 1,
        maximum: 26,
        description: Pallets counted on the trailer,
        x-casewright-is-told: true,
      }
assume:
  - load_type != "ambient" || probe_temp_c >= 8
  - load_type != "chilled" || (probe_temp_c >= 0 && probe_temp_c <= 12)
  - load_type != "frozen" || probe_temp_c <= -5
specs:
  - id: accept-or-reject
    text: Reject any load with a broken seal. Chilled loads must probe at 5°C or below, and frozen loads at -15°C or below.
    rule:
      expect:
        accept: seal_intact && (load_type == "ambient" || (load_type == "chilled" && probe_temp_c <= 5) || (load_type == "frozen" && probe_temp_c <= -15))
  - id: count-mismatch
    text: If the pallet count differs from the purchase order, tell the buyer.
    rule:
      expect:
        notify_buyer: pallets_received != pallets_ordered
