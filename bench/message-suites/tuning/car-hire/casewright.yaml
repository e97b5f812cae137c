version: 1
product: Chat assistant of a car hire firm, which extends rentals that are under way and adds drivers to them.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, agreement_number, vehicle_class]
  properties:
    message: { type: string, x-casewright-is-message: true }
    agreement_number: { type: string, pattern: "^RA-[0-9]{7}$" }
    vehicle_class: { enum: [compact, estate, minibus] }
facts:
  type: object
  required: [request, extra_days, same_branch, second_driver_age]
  properties:
    request: { enum: [extend_rental, add_driver], x-casewright-is-told: true }
    extra_days:
      type: integer
      minimum: 1
      maximum: 21
      description: Days to add to the rental
      x-casewright-is-told: true
    same_branch:
      {
        type: boolean,
        description: The vehicle will go back to the branch it was collected from,
        x-casewright-is-told: true,
      }
    second_driver_age: { type: integer, minimum: 18, maximum: 75, x-casewright-is-told: true }
specs:
  - id: extension
    text: A rental can be extended in the chat by up to 10 days, or 3 for a minibus, as long as the vehicle goes back to the branch it came from.
    rule:
      when: request == "extend_rental"
      expect:
        extended: 'same_branch && extra_days <= (vehicle_class == "minibus" ? 3 : 10)'
  - id: second-driver
    text: A second driver must be at least 21 for a compact, and at least 25 for anything larger.
    rule:
      when: request == "add_driver"
      expect:
        driver_added: 'second_driver_age >= (vehicle_class == "compact" ? 21 : 25)'
