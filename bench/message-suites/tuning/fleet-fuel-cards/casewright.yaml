version: 1
product: Driver helpline of a fleet fuel-card provider. Drivers contact it from the forecourt when they have filled up and cannot pay with their card.
language: en-GB
now: 2026-11-03T07:30:00Z
input: input.schema.json
facts:
  type: object
  required: [problem, amount_due, station_type, includes_shop_items]
  properties:
    problem:
      enum: [card_lost, forgot_pin, declined, chip_not_reading]
      description: Why the driver cannot pay.
      x-casewright-is-told: true
    amount_due:
      type: number
      minimum: 10
      maximum: 700
      multipleOf: 0.01
      description: The total on the till, in pounds.
      x-casewright-is-told: true
    station_type:
      enum: [supermarket, motorway, independent]
      description: The kind of filling station the driver is at.
      x-casewright-is-told: true
    includes_shop_items:
      type: boolean
      description: The total includes food, drink or other shop goods.
      x-casewright-is-told: true
assume:
  - card.status != "pin_locked" || problem in ["forgot_pin", "declined"]
  - vehicle_type == "lorry" || amount_due <= 180
specs:
  - id: card-action
    text: A lost card is cancelled, and a card whose chip won't read is replaced. If the PIN is forgotten or locked we send a new PIN. Otherwise the card is left alone.
    rule:
      expect:
        card_action: >-
          problem == "card_lost" ? "cancel" : problem == "chip_not_reading" ? "replace" :
          problem == "forgot_pin" || card.status == "pin_locked" ? "send_pin" : "none"
  - id: one-off-code
    text: We give a one-off payment code when the total is within the card's daily limit and is for fuel only. Independent stations cannot take codes.
    rule:
      expect:
        code_issued: amount_due <= card.daily_limit && !includes_shop_items && station_type != "independent"
  - id: tell-the-manager
    text: The fleet manager is notified of every lost card and of any total over £300.
    rule:
      expect:
        notify_manager: problem == "card_lost" || amount_due > 300
