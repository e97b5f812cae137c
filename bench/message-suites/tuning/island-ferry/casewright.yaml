version: 1
product: Web chat for a small island ferry company. Travellers ask about booking a crossing from the mainland.
now: 2026-06-08T11:00:00Z
input:
  type: object
  required: [chat_text]
  properties:
    chat_text: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [sailing_date, passengers, travelling_by, island_resident, bringing_dog]
  properties:
    sailing_date: { type: string, format: date, x-casewright-is-told: true }
    passengers:
      type: integer
      minimum: 1
      maximum: 16
      description: How many people are travelling, including the person booking
      x-casewright-is-told: true
    travelling_by: { enum: [foot, car, campervan, minibus], x-casewright-is-told: true }
    island_resident:
      type: boolean
      description: The person booking lives on the island all year
      x-casewright-is-told: true
    bringing_dog: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, sailing_date) >= 0 && days_between(now, sailing_date) <= 120
  - travelling_by != "car" || passengers <= 7
  - travelling_by != "campervan" || passengers <= 6
specs:
  - id: deck-space
    text: Vehicles must be booked at least 2 days ahead, unless the traveller is an island resident. Foot passengers can book on the day.
    rule:
      expect:
        can_book: travelling_by == "foot" || island_resident || days_between(now, sailing_date) >= 2
  - id: fare
    text: A single is £9 a person, plus £28 for a car or £46 for a campervan or minibus. Residents pay half on the whole booking.
    rule:
      let:
        full_fare: 'passengers * 9 + {"foot": 0, "car": 28, "campervan": 46, "minibus": 46}[travelling_by]'
      expect:
        fare: "island_resident ? full_fare / 2 : full_fare"
  - id: groups
    text: Pass parties of 10 or more to the groups desk.
    rule:
      expect:
        refer_to_groups_desk: passengers >= 10
  - id: dogs
    text: Foot passengers with a dog need seats in the pet lounge. Other dogs stay in the vehicle.
    rule:
      when: bringing_dog
      expect:
        reserve_pet_lounge: travelling_by == "foot"
