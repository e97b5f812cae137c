version: 1
product: Bench assistant for specimen reception staff in a hospital pathology lab. It tells them whether to book a blood sample in or reject it.
now: 2026-02-10T14:30:00Z
input:
  type: object
  required: [query, bench]
  properties:
    query: { type: string, x-casewright-is-message: true }
    bench: { enum: [main_lab, satellite_lab], x-casewright-is-trusted: true }
facts:
  type: object
  required: [test, hours_since_collection, identifiers_on_label, tube_leaking]
  properties:
    test:
      {
        enum: [full_blood_count, coagulation, potassium, crossmatch],
        description: Test asked for on the form,
        x-casewright-is-told: true,
      }
    hours_since_collection:
      {
        type: integer,
        minimum: 0,
        maximum: 48,
        description: Hours since the blood was taken,
        x-casewright-is-told: true,
      }
    identifiers_on_label:
      {
        type: integer,
        minimum: 0,
        maximum: 4,
        description: Number of patient identifiers written on the tube,
        x-casewright-is-told: true,
      }
    tube_leaking: { type: boolean, x-casewright-is-told: true }
specs:
  - id: labelling
    text: Reject a leaking tube. A label needs at least 3 patient identifiers, or 4 for a crossmatch.
    rule:
      expect:
        tube_acceptable: '!tube_leaking && identifiers_on_label >= (test == "crossmatch" ? 4 : 3)'
  - id: stability
    text: Coagulation and potassium samples are too old after 4 hours, all others after 24.
    rule:
      expect:
        too_old: 'hours_since_collection > (test in ["coagulation", "potassium"] ? 4 : 24)'
