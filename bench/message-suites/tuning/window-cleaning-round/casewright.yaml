version: 1
product: Text-message assistant of a window cleaning business that quotes for new houses on its round.
now: 2026-08-18T08:30:00Z
input:
  type: object
  required: [sms]
  properties:
    sms: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [windows, storeys, conservatory, frequency]
  properties:
    windows:
      { type: integer, minimum: 4, maximum: 40, description: Number of windows to clean, x-casewright-is-told: true }
    storeys:
      {
        type: integer,
        minimum: 1,
        maximum: 5,
        description: "Floors in the house, counting the ground floor",
        x-casewright-is-told: true,
      }
    conservatory: { type: boolean, x-casewright-is-told: true }
    frequency:
      {
        enum: [monthly, every_other_month, one_off],
        description: How often the customer wants us,
        x-casewright-is-told: true,
      }
specs:
  - id: reach
    text: Our poles reach 3 storeys. We turn down anything taller.
    rule:
      expect:
        can_take_job: storeys <= 3
  - id: price
    text: We charge £1.50 a window with a minimum of £15, plus £10 for a conservatory. A one-off clean adds £20.
    rule:
      when: storeys <= 3
      expect:
        price: 'max(15, windows * 1.5) + (conservatory ? 10 : 0) + (frequency == "one_off" ? 20 : 0)'
