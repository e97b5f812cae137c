version: 1
product: Takes booking enquiries for a cookery school that runs one-day classes.
language: en
now: 2026-02-10T09:30:00Z
input: input.schema.json
facts:
  type: object
  required: [course, class_date, places, youngest_age, nut_allergy]
  properties:
    course: { enum: [fresh_pasta, sourdough, thai_street_food, patisserie], x-casewright-is-told: true }
    class_date: { type: string, format: date, x-casewright-is-told: true }
    places:
      {
        type: integer,
        minimum: 1,
        maximum: 14,
        description: How many people will be cooking,
        x-casewright-is-told: true,
      }
    youngest_age:
      {
        type: integer,
        minimum: 8,
        maximum: 70,
        description: Age of the youngest person taking part,
        x-casewright-is-told: true,
      }
    nut_allergy: { type: boolean, x-casewright-is-told: true }
assume:
  - days_between(now, class_date) >= 1 && days_between(now, class_date) <= 150
  - places > 1 || youngest_age >= 18
specs:
  - id: price
    text: A place costs £85, or £110 for patisserie. Customers who have been to 3 or more classes get 10% off.
    rule:
      let:
        full: 'places * (course == "patisserie" ? 110 : 85)'
      expect:
        total: "classes_attended >= 3 ? full * 0.9 : full"
  - id: allergy
    text: We cannot take anyone with a nut allergy on the Thai or patisserie classes.
    rule:
      when: nut_allergy
      expect:
        class_suitable: '!(course in ["thai_street_food", "patisserie"])'
  - id: children
    text: If anyone is under 14, suggest our family sessions.
    rule:
      expect:
        suggest_family_session: youngest_age < 14
  - id: deposit
    text: Groups of 6 or more may pay a deposit if the class is over 28 days away. Everyone else pays in full.
    rule:
      expect:
        payment: 'places >= 6 && days_between(now, class_date) > 28 ? "deposit" : "in_full"'
