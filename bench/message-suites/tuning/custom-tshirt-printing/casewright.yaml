version: 1
product: Quoting assistant on the website of Inkwell & Thread, a shop that prints custom T-shirts for clubs, events and small businesses.
language: en-US
now: 2026-04-14T15:00:00Z
timezone: America/Chicago
input: input.schema.json

facts:
  type: object
  required: [quantity, ink_colors, artwork_format, needed_by, owns_artwork_rights]
  properties:
    quantity:
      type: integer
      minimum: 1
      maximum: 1000
      description: How many shirts the customer wants printed.
      x-casewright-is-told: true
    ink_colors:
      type: integer
      minimum: 1
      maximum: 10
      x-casewright-is-told: true
    artwork_format:
      enum: [vector, high_res_png, phone_photo, hand_sketch]
      x-casewright-is-told: true
    needed_by:
      type: string
      format: date
      description: The day the shirts have to be in the customer's hands.
      x-casewright-is-told: true
    owns_artwork_rights:
      type: boolean
      description: True if the customer made the design or has a license to print it.
      x-casewright-is-told: true

assume:
  - days_between(now, needed_by) >= 1 && days_between(now, needed_by) <= 120

specs:
  - id: print-method
    text: We screen print orders of 24 shirts or more with at most 6 ink colors. Everything else is printed direct-to-garment, except polyester shirts, which get a heat transfer.
    rule:
      expect:
        print_method: 'quantity >= 24 && ink_colors <= 6 ? "screen" : (garment == "performance_poly" ? "transfer" : "dtg")'
  - id: rush
    text: An order needed in fewer than 10 days is a rush job. We turn down anything needed in fewer than 3 days, and rush jobs of more than 200 shirts.
    rule:
      let:
        lead: days_between(now, needed_by)
      expect:
        turnaround: 'lead >= 10 ? "standard" : (lead < 3 || quantity > 200 ? "cannot_meet" : "rush")'
  - id: redraw-fee
    text: A photo or a sketch has to be redrawn, which costs $35. The fee is waived for wholesale accounts.
    rule:
      expect:
        art_fee: 'artwork_format in ["phone_photo", "hand_sketch"] && account_type != "wholesale" ? 35 : 0'
  - id: copyright
    text: We only print designs that the customer owns or has licensed.
    rule:
      expect:
        artwork_accepted: owns_artwork_rights
