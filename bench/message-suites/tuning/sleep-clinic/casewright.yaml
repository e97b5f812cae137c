version: 1
product: Patient-portal assistant of a sleep clinic. Follows up with CPAP users and orders their replacement masks.
language: en-US
now: 2026-10-06T14:00:00Z
input: input.schema.json
facts:
  type: object
  required: [mask_style, mask_age_months, hours_per_night, mask_leaks, drowsy_driving, uses_humidifier]
  properties:
    mask_style:
      enum: [nasal, nasal_pillows, full_face]
      x-casewright-is-told: true
    mask_age_months:
      type: integer
      minimum: 1
      maximum: 24
      description: Months since the current mask was supplied
      x-casewright-is-told: true
    hours_per_night:
      type: number
      minimum: 1
      maximum: 10
      multipleOf: 0.5
      description: Average nightly use over the last month, as shown on the machine.
      x-casewright-is-told: true
    mask_leaks:
      type: boolean
      description: Does the mask still leak after the straps have been adjusted?
      x-casewright-is-told: true
    drowsy_driving:
      type: boolean
      description: Pt reports nodding off or struggling to stay awake at the wheel since their last visit.
      x-casewright-is-told: true
    uses_humidifier:
      type: boolean
      x-casewright-is-told: true
specs:
  - id: new-mask
    text: Replace nasal pillows after 3 months and other masks after 6. A leaking mask is replaced at any age.
    rule:
      expect:
        replace_mask: 'mask_leaks || mask_age_months >= (mask_style == "nasal_pillows" ? 3 : 6)'
  - id: nurse-call
    text: Book a nurse call for drowsy driving, or for use of under 4 hours a night.
    rule:
      expect:
        nurse_call: drowsy_driving || hours_per_night < 4
  - id: tubing
    text: Recommend heated tubing to patients who use a humidifier and standard tubing to the rest.
    rule:
      expect:
        tubing: 'uses_humidifier ? "heated" : "standard"'
