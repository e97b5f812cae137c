version: 1
product: >-
  Support chat for PetLink UK, a pet microchip database. Keepers use it to report an animal missing,
  transfer a chip to a new keeper and update their contact details.
language: en-GB
now: 2026-05-12T10:00:00Z
timezone: Europe/London
input: input.schema.json
facts:
  type: object
  required: [reason, has_transfer_code, acquired_on, days_missing, suspects_theft]
  properties:
    reason:
      enum: [missing_pet, change_of_keeper, update_details]
      description: Why the customer is getting in touch.
      x-casewright-is-told: true
    has_transfer_code:
      type: boolean
      description: The previous keeper gave them the transfer code.
      x-casewright-is-told: true
    acquired_on:
      type: string
      format: date
      description: The day the animal came to live with the customer.
      x-casewright-is-told: true
    days_missing:
      type: integer
      minimum: 0
      maximum: 60
      description: Days since the animal was last seen. 0 if it went today or is not missing.
      x-casewright-is-told: true
    suspects_theft:
      type: boolean
      description: The customer thinks the animal was stolen.
      x-casewright-is-told: true
assume:
  - acquired_on <= now && acquired_on >= timestamp("2014-01-01T00:00:00Z")
  - reason == "missing_pet" || (days_missing == 0 && !suspects_theft)
  - reason == "change_of_keeper" || !has_transfer_code
  - reason != "change_of_keeper" || days_between(acquired_on, now) <= 180
  - days_missing <= days_between(acquired_on, now)
specs:
  - id: transfer-route
    text: A change of keeper with the transfer code goes through at once. Without it we write to the previous keeper first.
    rule:
      when: reason == "change_of_keeper"
      expect:
        transfer: 'has_transfer_code ? "immediate" : "write_to_previous_keeper"'
  - id: transfer-fee
    text: A transfer is free within 21 days of getting the animal, and £18 after that.
    rule:
      when: reason == "change_of_keeper"
      expect:
        fee_gbp: "days_between(acquired_on, now) <= 21 ? 0 : 18"
  - id: missing-alert
    text: We alert local vets and wardens straight away for a missing dog or a suspected theft. For other animals we do so once they have been gone 2 days.
    rule:
      when: reason == "missing_pet"
      expect:
        send_alert: species == "dog" || suspects_theft || days_missing >= 2
  - id: update-fee
    text: Updating contact details is free on the lifetime plan and £9 on basic.
    rule:
      when: reason == "update_details"
      expect:
        fee_gbp: 'plan == "lifetime" ? 0 : 9'
