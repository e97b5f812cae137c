product: >
  The helper on the Prairie Thread Quilting website. Quilters send us their finished quilt tops and we do the
  quilting on our longarm machines. The helper gives estimates and tells folks if we can make their date.
language: en-US
now: 2026-09-14T16:00:00Z
timezone: America/Chicago
input: input.schema.json

facts:
  type: object
  required: [width_inches, length_inches, quilting_style, bringing_own_batting, needed_by]
  properties:
    width_inches:
      type: integer
      minimum: 30
      maximum: 125
      x-casewright-is-told: true
    length_inches:
      type: integer
      minimum: 36
      maximum: 130
      x-casewright-is-told: true
    quilting_style:
      enum: [edge_to_edge, custom, basting_only]
      x-casewright-is-told: true
    bringing_own_batting:
      type: boolean
      x-casewright-is-told: true
    needed_by:
      type: string
      format: date
      description: The day they need the quilt back
      x-casewright-is-told: true

assume:
  - width_inches <= length_inches
  - days_between(now, needed_by) >= 3 && days_between(now, needed_by) <= 120

specs:
  - id: fits-the-frame
    text: Our frame takes quilts up to 110 inches wide. Anything wider we sadly have to turn down.
    rule:
      expect:
        fits_frame: width_inches <= 110
  - id: batting
    text: If they aren't bringing their own batting, we sell it at $0.40 per inch of the quilt's length. Guild members pay $0.30.
    rule:
      when: width_inches <= 110
      expect:
        batting_cost: "bringing_own_batting ? 0 : length_inches * (guild_member ? 0.30 : 0.40)"
  - id: rush
    text: Custom quilting normally takes 56 days and everything else takes 21. If they need it sooner, it's a rush job.
    rule:
      when: width_inches <= 110
      expect:
        rush_job: 'days_between(now, needed_by) < (quilting_style == "custom" ? 56 : 21)'
  - id: return-shipping
    text: Mail-in quilts pay $18 return shipping, unless they have had at least 5 quilts done with us. Drop-offs pay nothing.
    rule:
      expect:
        return_shipping: 'delivery == "mail_in" && quilts_done_with_us < 5 ? 18 : 0'
