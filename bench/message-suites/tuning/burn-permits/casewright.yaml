product: Text line of the Alder County Fire District, where residents ask for a permit to burn outdoors.
language: en-US
now: 2026-03-24T17:00:00Z
timezone: America/Los_Angeles
input: input.schema.json
facts:
  type: object
  required: [material, pile_width_ft, feet_from_buildings, water_on_site, burn_date]
  properties:
    material: { enum: [leaves, branches, crop stubble, household trash], x-casewright-is-told: true }
    pile_width_ft: { type: integer, minimum: 2, maximum: 20, x-casewright-is-told: true }
    feet_from_buildings:
      type: integer
      minimum: 10
      maximum: 300
      description: Distance from the pile to the nearest building, in feet
      x-casewright-is-told: true
    water_on_site:
      type: boolean
      description: A hose or water tank will be within reach of the fire
      x-casewright-is-told: true
    burn_date: { type: string, format: date, x-casewright-is-told: true }
assume:
  - days_between(now, burn_date) >= 0 && days_between(now, burn_date) <= 30
specs:
  - id: permit
    text: Approve a burn only when it is at least 50 feet from any building and there is water on site. Household trash may never be burned, and nothing is approved while fire danger is high.
    rule:
      expect:
        approved: material != "household trash" && feet_from_buildings >= 50 && water_on_site && fire_danger != "high"
  - id: large-piles
    text: Piles over 10 feet across must be inspected before they are lit.
    rule:
      when: material != "household trash"
      expect:
        inspection_required: pile_width_ft > 10
  - id: check-back
    text: If the burn is more than 3 days out, tell the resident to check back that morning for a burn ban.
    rule:
      when: material != "household trash"
      expect:
        check_back: days_between(now, burn_date) > 3
