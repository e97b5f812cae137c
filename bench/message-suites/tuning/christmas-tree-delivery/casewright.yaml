version: 1
product: WhatsApp ordering assistant for a family farm that sells and delivers Christmas trees.
language: en-GB
now: 2026-11-23T11:00:00Z
input: input.schema.json
facts:
  type: object
  required: [variety, height_ft, delivery_date, wants_stand, floor]
  properties:
    variety: { enum: [nordmann_fir, norway_spruce, fraser_fir], x-casewright-is-told: true }
    height_ft: { type: integer, minimum: 4, maximum: 12, x-casewright-is-told: true }
    delivery_date:
      {
        type: string,
        format: date,
        description: The day they would like the tree to arrive.,
        x-casewright-is-told: true,
      }
    wants_stand: { type: boolean, x-casewright-is-told: true }
    floor:
      type: integer
      minimum: 0
      maximum: 6
      description: The floor the tree has to be carried to. 0 is the ground floor.
      x-casewright-is-told: true
assume:
  - days_between(now, delivery_date) >= 1 && days_between(now, delivery_date) <= 30
specs:
  - id: tree-price
    text: Norway spruce is £7 a foot and the firs are £10 a foot. A stand adds £18.
    rule:
      expect:
        goods_total: 'height_ft * (variety == "norway_spruce" ? 7 : 10) + (wants_stand ? 18 : 0)'
  - id: delivery-fee
    text: Delivery is free in town and for anyone who ordered last year. Otherwise it is £8.
    rule:
      expect:
        delivery_fee: 'delivery_zone == "town" || ordered_last_year ? 0 : 8'
  - id: crew
    text: Send a second person for trees over 8 feet, or for anything going above floor 2.
    rule:
      expect:
        second_person: height_ft > 8 || floor > 2
  - id: notice
    text: We need 3 days' notice to cut and deliver.
    rule:
      expect:
        date_available: days_between(now, delivery_date) >= 3
