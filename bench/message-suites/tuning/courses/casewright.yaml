version: 1
product: Assistant of a language school, which refunds courses that students drop.
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [lessons_attended, course, fee_paid]
  properties:
    lessons_attended: { type: integer, minimum: 1, maximum: 20, x-casewright-is-told: true }
    course: { enum: [evening, intensive], x-casewright-is-told: true }
    fee_paid: { type: boolean }
specs:
  - id: refunds
    text: A paid course is refunded after at most 4 lessons of an evening course, or 2 of an intensive one.
    rule:
      expect:
        refunded: 'fee_paid && lessons_attended <= (course == "evening" ? 4 : 2)'
