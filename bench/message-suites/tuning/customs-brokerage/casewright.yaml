version: 1
product: >-
  Intake agent of a customs broker in Toronto. Small importers tell it about an incoming shipment, and it
  quotes the clearance fee and says what must happen before we file the entry.
language: en-CA
now: 2026-05-12T14:00:00Z
timezone: America/Toronto
input: input.schema.json
facts:
  type: object
  required: [goods, invoice_value, arrival_date, wood_packaging]
  properties:
    goods:
      enum: [clothing, furniture, machine_parts, food, cosmetics]
      description: What is in the shipment.
      x-casewright-is-told: true
    invoice_value:
      type: integer
      minimum: 200
      maximum: 90000
      description: Value on the commercial invoice, in Canadian dollars.
      x-casewright-is-told: true
    arrival_date:
      type: string
      format: date
      description: The day the shipment reached or will reach the port.
      x-casewright-is-told: true
    wood_packaging:
      type: boolean
      description: The goods are on wooden pallets or in wooden crates.
      x-casewright-is-told: true
assume:
  - days_between(now, arrival_date) >= -5 && days_between(now, arrival_date) <= 45
specs:
  - id: clearance-fee
    text: Clearance costs $65 for an invoice value up to $3300 and $140 above that. Food adds $45 for the inspection agency filing.
    rule:
      expect:
        clearance_fee: '(invoice_value <= 3300 ? 65 : 140) + (goods == "food" ? 45 : 0)'
  - id: rush
    text: A shipment that has already arrived, or arrives in fewer than 2 days, is handled as a rush entry.
    rule:
      expect:
        rush_entry: days_between(now, arrival_date) < 2
  - id: broker-review
    text: A licensed broker reviews the file first for food, cosmetics, or anything in wood packaging.
    rule:
      expect:
        broker_review: goods in ["food", "cosmetics"] || wood_packaging
  - id: prepayment
    text: Duty and tax must be paid up front unless the client has credit terms and the invoice value is $25000 or less.
    rule:
      expect:
        prepayment_required: '!(payment_terms == "credit" && invoice_value <= 25000)'
