version: 1
product: Help desk of a town's allotment association, which answers plot holders who want to put up a structure.
now: 2026-02-24T14:00:00Z
input:
  type: object
  required: [question, plot_number]
  properties:
    question: { type: string, x-casewright-is-message: true }
    plot_number: { type: integer, minimum: 1, maximum: 140 }
facts:
  type: object
  required: [structure, floor_area_m2, concrete_base]
  properties:
    structure:
      enum: [shed, greenhouse, polytunnel]
      description: What the plot holder wants to put up
      x-casewright-is-told: true
    floor_area_m2:
      type: integer
      minimum: 2
      maximum: 30
      description: Footprint in square metres
      x-casewright-is-told: true
    concrete_base:
      type: boolean
      description: Whether it would stand on poured concrete
      x-casewright-is-told: true
specs:
  - id: committee-approval
    text: Sheds and greenhouses of up to 6 square metres and polytunnels of up to 18 can go up without asking. Anything larger, and anything on a concrete base, needs the committee's approval.
    rule:
      expect:
        needs_approval: 'concrete_base || floor_area_m2 > (structure == "polytunnel" ? 18 : 6)'
