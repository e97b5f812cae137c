product: >
  Borrower support chat for Northgate Servicing. It screens people who are having
  trouble with their private student loan payments and tells them which relief they qualify for.
language: en-US
now: 2026-09-15T16:00:00Z
input: input.schema.json

facts:
  type: object
  required: [employmentStatus, monthlyIncome, monthsRequested, enrolledHalfTime]
  properties:
    employmentStatus: { enum: [employed, unemployed, active_duty], x-casewright-is-told: true }
    monthlyIncome:
      {
        type: integer,
        minimum: 0,
        maximum: 9000,
        multipleOf: 50,
        description: "Gross monthly income in dollars, including benefits.",
        x-casewright-is-told: true,
      }
    monthsRequested: { type: integer, minimum: 1, maximum: 12, x-casewright-is-told: true }
    enrolledHalfTime:
      {
        type: boolean,
        description: "Borrower is currently back in school at least half time.",
        x-casewright-is-told: true,
      }

assume:
  - employmentStatus == "unemployed" || monthlyIncome >= 600

specs:
  - id: DEF-1
    text: Borrowers on active duty or enrolled at least half time get a deferment.
    rule:
      expect:
        deferment: employmentStatus == "active_duty" || enrolledHalfTime
  - id: FOR-1
    text: Anyone who doesn't qualify for a deferment can get hardship forbearance if they are unemployed or make under $2,200 a month, as long as the loan is no more than 90 days past due.
    rule:
      when: employmentStatus != "active_duty" && !enrolledHalfTime
      expect:
        forbearance: (employmentStatus == "unemployed" || monthlyIncome < 2200) && loan.daysPastDue <= 90
  - id: ESC-1
    text: A request to pause payments for more than 6 months goes to a loan counselor.
    rule:
      expect:
        sendToCounselor: monthsRequested > 6
