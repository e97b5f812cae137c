version: 1
product: Enquiries assistant for a small maths tutoring company. Parents write in looking for a tutor for their child.
now: 2026-01-19T16:00:00Z
input:
  type: object
  required: [enquiry]
  properties:
    enquiry: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [school_year, lesson_format, lessons_per_week, additional_needs]
  properties:
    school_year:
      { type: integer, minimum: 1, maximum: 13, description: The child's year at school, x-casewright-is-told: true }
    lesson_format: { enum: [online, at_our_centre, at_home], x-casewright-is-told: true }
    lessons_per_week: { type: integer, minimum: 1, maximum: 4, x-casewright-is-told: true }
    additional_needs:
      type: boolean
      description: The child has dyscalculia, dyslexia or another diagnosed learning need
      x-casewright-is-told: true
specs:
  - id: who-we-teach
    text: We teach Year 3 and up. Online lessons start from Year 5.
    rule:
      expect:
        can_enrol: school_year >= 3 && (lesson_format != "online" || school_year >= 5)
  - id: rate
    text: A lesson is £32, or £42 from Year 12. Families booking 2 or more a week get £3 off each lesson.
    rule:
      let:
        base: "school_year >= 12 ? 42 : 32"
      expect:
        lesson_price: "lessons_per_week >= 2 ? base - 3 : base"
  - id: call-first
    text: Offer a call with our head tutor first if the child has additional needs or the lessons would be at home.
    rule:
      expect:
        offer_call: additional_needs || lesson_format == "at_home"
