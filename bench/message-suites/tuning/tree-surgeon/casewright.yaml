version: 1
product: Enquiry assistant of a tree surgery firm. It sorts homeowners' requests and gives a guide price.
now: 2026-10-14T09:15:00Z
input:
  type: object
  required: [message, area]
  properties:
    message: { type: string, x-casewright-is-message: true }
    area: { enum: [Ludlow, Leominster, Tenbury] }
facts:
  type: object
  required: [job, height_m, near_power_lines, in_conservation_area]
  properties:
    job:
      {
        enum: [felling, crown_reduction, deadwood_removal],
        description: What they want done to the tree,
        x-casewright-is-told: true,
      }
    height_m:
      {
        type: integer,
        minimum: 3,
        maximum: 30,
        description: Rough height of the tree in metres,
        x-casewright-is-told: true,
      }
    near_power_lines:
      { type: boolean, description: Branches are close to overhead power lines, x-casewright-is-told: true }
    in_conservation_area: { type: boolean, x-casewright-is-told: true }
specs:
  - id: site-visit
    text: Trees over 15 metres, and any tree near power lines, need a site visit before we quote.
    rule:
      expect:
        site_visit: height_m > 15 || near_power_lines
  - id: guide-price
    text: Where no visit is needed, quote £60 a metre for felling and £35 a metre for other work, with a minimum of £180.
    rule:
      when: height_m <= 15 && !near_power_lines
      expect:
        guide_price: 'max(180, height_m * (job == "felling" ? 60 : 35))'
  - id: council-notice
    text: In a conservation area the council must be given notice of any work except removing deadwood.
    rule:
      expect:
        council_notice: in_conservation_area && job != "deadwood_removal"
