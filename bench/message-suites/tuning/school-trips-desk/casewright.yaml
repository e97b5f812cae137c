version: 1
product: Internal assistant of a science museum's education team. Staff describe a school visit and it says whether they can confirm it.
now: 2026-01-19T09:30:00Z
input:
  type: object
  required: [query, staff_id]
  properties:
    query: { type: string, x-casewright-is-message: true }
    staff_id: { type: string, pattern: "^E[0-9]{4}$", x-casewright-is-session-wide: true }
facts:
  type: object
  required: [pupils, adults, visit_date]
  properties:
    pupils:
      { type: integer, minimum: 10, maximum: 90, description: Number of children coming, x-casewright-is-told: true }
    adults:
      type: integer
      minimum: 1
      maximum: 12
      description: Teachers and helpers coming with the group
      x-casewright-is-told: true
    visit_date: { type: string, format: date, x-casewright-is-told: true }
assume:
  - days_between(now, visit_date) >= 1 && days_between(now, visit_date) <= 120
specs:
  - id: confirm-visit
    text: Confirm a school visit if it is at least 14 days away and there is an adult for every 8 pupils. Otherwise refer it to the education manager.
    rule:
      expect:
        action: 'days_between(now, visit_date) >= 14 && pupils <= adults * 8 ? "confirm" : "refer"'
