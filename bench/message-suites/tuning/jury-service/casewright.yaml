version: 1
product: Help chat of a county jury office, for residents who have received a summons and want to postpone, be excused or ask about pay.
language: en-US
now: 2026-09-14T15:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [age, employment, primaryCaregiver, milesFromCourthouse, preferredStartDate]
  properties:
    age: { type: integer, minimum: 18, maximum: 95, x-casewright-is-told: true }
    employment:
      enum: [employed, self-employed, student, retired, unemployed]
      x-casewright-is-told: true
    primaryCaregiver:
      type: boolean
      description: The juror is the main caregiver of a young child or a dependent adult.
      x-casewright-is-told: true
    milesFromCourthouse: { type: integer, minimum: 1, maximum: 90, x-casewright-is-told: true }
    preferredStartDate:
      type: string
      format: date
      description: The date the juror would rather report on.
      x-casewright-is-told: true
assume:
  - days_between(now, summonsDate) >= 7 && days_between(now, summonsDate) <= 45
  - days_between(summonsDate, preferredStartDate) >= 1 && days_between(summonsDate, preferredStartDate) <= 300
  - employment != "retired" || age >= 55
specs:
  - id: excusal
    text: Jurors aged 75 or older and primary caregivers may be excused.
    rule:
      expect:
        mayBeExcused: age >= 75 || primaryCaregiver
  - id: postponement
    text: A juror who has not postponed before may move service by up to 90 days from the summons date. Students may move it by up to 180 days.
    rule:
      expect:
        postponementGranted: 'priorPostponements == 0 && days_between(summonsDate, preferredStartDate) <= (employment == "student" ? 180 : 90)'
  - id: daily-pay
    text: Jurors get $30 a day, plus a $12 travel allowance if they live more than 20 miles from the courthouse.
    rule:
      expect:
        dailyPay: "30 + (milesFromCourthouse > 20 ? 12 : 0)"
