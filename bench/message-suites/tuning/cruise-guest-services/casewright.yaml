version: 1
product: Pre-departure assistant of an ocean cruise line. Booked guests tell it about their health, mobility and dietary needs before they sail.
language: en-US
now: 2026-08-03T15:00:00Z
timezone: America/New_York
input: input.schema.json
facts:
  type: object
  required: [mobility_aid, uses_oxygen, diet, traveling_alone, guest_age]
  properties:
    mobility_aid:
      enum: [none, walker, folding_wheelchair, scooter]
      description: Mobility aid the guest is bringing on board.
      x-casewright-is-told: true
    uses_oxygen:
      type: boolean
      description: Guest needs supplemental oxygen.
      x-casewright-is-told: true
    diet:
      enum: [no_restrictions, vegan, gluten_free, kosher]
      description: The guest's dietary requirement.
      x-casewright-is-told: true
    traveling_alone:
      type: boolean
      x-casewright-is-told: true
    guest_age:
      type: integer
      minimum: 21
      maximum: 95
      description: The guest's age in years.
      x-casewright-is-told: true
assume:
  - days_between(now, sail_date) >= 1 && days_between(now, sail_date) <= 240
specs:
  - id: accessible-cabin
    text: A guest bringing a scooter must move to an accessible cabin unless they are booked in a suite.
    rule:
      expect:
        cabin_change_needed: mobility_aid == "scooter" && cabin_type != "suite"
  - id: medical-form
    text: Ask for a fit-to-travel form from guests who use oxygen, and from guests aged 80 or over who travel alone.
    rule:
      expect:
        medical_form_required: uses_oxygen || (guest_age >= 80 && traveling_alone)
  - id: special-meals
    text: Kosher meals need 45 days' notice before sailing. Vegan and gluten-free meals can always be confirmed.
    rule:
      when: diet != "no_restrictions"
      expect:
        meals_confirmed: diet != "kosher" || days_between(now, sail_date) >= 45
  - id: priority-boarding
    text: Guests who bring any mobility aid or use oxygen get priority boarding.
    rule:
      expect:
        priority_boarding: mobility_aid != "none" || uses_oxygen
