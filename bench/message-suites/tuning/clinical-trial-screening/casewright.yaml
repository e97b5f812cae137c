version: 1
product: Pre-screening chat for GLIDE-2, a type 2 diabetes drug trial. It talks to volunteers who answered an ad and decides whether to offer a screening visit.
language: en
now: 2026-03-03T14:00:00Z
input: input.schema.json

facts:
  type: object
  required: [date_of_birth, hba1c, current_treatment, pregnant_or_breastfeeding, in_another_trial]
  properties:
    date_of_birth:
      type: string
      format: date
      x-casewright-is-told: true
    hba1c:
      type: number
      minimum: 5
      maximum: 14
      multipleOf: 0.1
      description: Most recent HbA1c result, in percent, as the volunteer remembers it.
      x-casewright-is-told: true
    current_treatment:
      enum: [diet_only, metformin, glp1_agonist, insulin]
      description: How the volunteer's diabetes is treated today.
      x-casewright-is-told: true
    pregnant_or_breastfeeding:
      type: boolean
      x-casewright-is-told: true
    in_another_trial:
      type: boolean
      x-casewright-is-told: true

assume:
  - years_between(date_of_birth, now) >= 16 && years_between(date_of_birth, now) <= 90
  - "!pregnant_or_breastfeeding || years_between(date_of_birth, now) <= 48"

specs:
  - id: inclusion
    text: Volunteers must be 18 to 75 years old, with an HbA1c from 7.0 to 10.5 percent.
    rule:
      let:
        age: years_between(date_of_birth, now)
      expect:
        meets_inclusion: age >= 18 && age <= 75 && hba1c >= 7.0 && hba1c <= 10.5
  - id: exclusion
    text: Anyone who is pregnant or breastfeeding, takes insulin, or is in another trial is excluded.
    rule:
      expect:
        excluded: pregnant_or_breastfeeding || current_treatment == "insulin" || in_another_trial
  - id: washout
    text: A volunteer on a GLP-1 agonist needs a call with the study nurse about a washout, provided the site is still enrolling.
    rule:
      expect:
        nurse_call: current_treatment == "glp1_agonist" && site.enrolling
  - id: safety-advice
    text: Tell anyone who reports an HbA1c of 12 percent or more to contact their own doctor promptly, whether or not they qualify.
    rule:
      expect:
        advise_own_doctor: hba1c >= 12
