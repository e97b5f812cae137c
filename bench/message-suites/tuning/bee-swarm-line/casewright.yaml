version: 1
product: >-
  Swarm line of the Wye Valley Beekeepers' Association. Members of the public report bees
  on their property and the assistant works out whether a volunteer can collect them.
language: en-GB
now: 2026-05-21T13:00:00Z
input: input.schema.json
facts:
  type: object
  required: [appearance, settled_in, height_m, first_seen, allergy_in_household]
  properties:
    appearance:
      description: What the insects look like to the caller
      enum: [slim and brown, round and furry, bright yellow and smooth]
      x-casewright-is-told: true
    settled_in:
      enum: [tree, hedge, fence, chimney, wall cavity]
      x-casewright-is-told: true
    height_m:
      description: Rough height off the ground in metres
      type: number
      minimum: 0.5
      maximum: 12
      multipleOf: 0.5
      x-casewright-is-told: true
    first_seen:
      type: string
      format: date
      x-casewright-is-told: true
    allergy_in_household:
      description: Does anyone living there have a sting allergy?
      type: boolean
      x-casewright-is-told: true
assume:
  - days_between(first_seen, now) >= 0
  - days_between(first_seen, now) <= 21
  - settled_in != "chimney" || height_m >= 5
  - '!(settled_in in ["hedge", "fence"]) || height_m <= 3'
let:
  honeybees: appearance == "slim and brown"
  in_building: settled_in in ["chimney", "wall cavity"]
specs:
  - id: what-we-collect
    text: We collect honeybees (slim and brown) only, never from inside a building's structure, and no higher than 4 metres.
    rule:
      expect:
        will_collect: honeybees && !in_building && height_m <= 4
  - id: established-colony
    text: Honeybees that have been there more than 5 days have probably built comb, so tell the swarm coordinator.
    rule:
      when: honeybees
      expect:
        notify_coordinator: days_between(first_seen, now) > 5
  - id: priority
    text: Reports are high priority if someone in the household is allergic or the site is a school.
    rule:
      expect:
        priority: 'allergy_in_household || site_type == "school" ? "high" : "normal"'
