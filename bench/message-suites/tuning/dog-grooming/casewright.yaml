version: 1
product: Booking assistant for a dog grooming salon. Owners message us to get their dog an appointment.
now: 2026-04-14T09:15:00Z
input:
  type: object
  required: [message, service]
  properties:
    message: { type: string, x-casewright-is-message: true }
    service: { enum: [bath_and_brush, full_groom, nail_trim] }
facts:
  type: object
  required: [dog_weight_kg, coat, matted, last_vaccinated]
  properties:
    dog_weight_kg: { type: integer, minimum: 2, maximum: 65, x-casewright-is-told: true }
    coat: { enum: [smooth, wiry, curly, double], description: The dog's coat type, x-casewright-is-told: true }
    matted: { type: boolean, x-casewright-is-told: true }
    last_vaccinated:
      type: string
      format: date
      description: When the dog had its last booster
      x-casewright-is-told: true
assume:
  - days_between(last_vaccinated, now) >= 1 && days_between(last_vaccinated, now) <= 800
specs:
  - id: boosters
    text: We only take dogs that had a booster in the last 365 days.
    rule:
      expect:
        can_book: days_between(last_vaccinated, now) <= 365
  - id: long-slot
    text: A full groom needs a long slot if the dog is over 25 kg or has a curly or double coat.
    rule:
      when: service == "full_groom"
      expect:
        long_slot: dog_weight_kg > 25 || coat in ["curly", "double"]
  - id: dematting
    text: Matted coats cost £15 extra, unless the dog is only in for its nails.
    rule:
      expect:
        extra_charge: 'matted && service != "nail_trim" ? 15 : 0'
