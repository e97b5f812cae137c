version: 1
product: Assistant of a museum registrar's office. Curators ask it what is needed to lend an object to another institution.
now: 2026-02-09T10:00:00Z
input:
  type: object
  required: [query, department]
  properties:
    query: { type: string, x-casewright-is-message: true }
    department: { enum: [Fine Art, Social History, Archaeology], x-casewright-is-session-wide: true }
facts:
  type: object
  required: [object_type, insurance_value, loan_weeks, going_abroad]
  properties:
    object_type: { enum: [oil painting, watercolour, textile, ceramic, coin], x-casewright-is-told: true }
    insurance_value:
      type: integer
      minimum: 500
      maximum: 400000
      multipleOf: 500
      description: Insurance valuation in pounds
      x-casewright-is-told: true
    loan_weeks:
      { type: integer, minimum: 2, maximum: 52, description: Length of the loan in weeks, x-casewright-is-told: true }
    going_abroad: { type: boolean, description: The borrower is outside the UK, x-casewright-is-told: true }
specs:
  - id: sign-off
    text: The trustees approve loans valued over £100,000. The director approves other loans abroad, and the registrar the rest.
    rule:
      expect:
        approver: 'insurance_value > 100000 ? "trustees" : going_abroad ? "director" : "registrar"'
  - id: light-sensitive
    text: Watercolours and textiles may go out for 16 weeks at most.
    rule:
      expect:
        length_allowed: '!(object_type in ["watercolour", "textile"]) || loan_weeks <= 16'
