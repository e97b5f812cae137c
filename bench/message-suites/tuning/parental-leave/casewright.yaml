version: 1
product: People-team bot in the company Slack. Answers employees who are planning parental leave.
language: en-US
now: 2026-05-04T15:00:00Z
timezone: America/Chicago
input: input.schema.json
facts:
  type: object
  required: [arrival, primary_caregiver, full_time, took_leave_recently, months_employed, weeks_requested]
  properties:
    arrival:
      enum: [birth, adoption, foster_placement]
      description: How the child is joining the family
      x-casewright-is-told: true
    primary_caregiver:
      type: boolean
      description: Will the employee be the child's main caregiver during the leave?
      x-casewright-is-told: true
    full_time:
      type: boolean
      x-casewright-is-told: true
    took_leave_recently:
      type: boolean
      description: Employee has taken paid parental leave with us in the past 12 months, for this child or another.
      x-casewright-is-told: true
    months_employed:
      type: integer
      minimum: 1
      maximum: 96
      description: Continuous service in months, excluding time as a contractor.
      x-casewright-is-told: true
    weeks_requested:
      type: integer
      minimum: 1
      maximum: 26
      x-casewright-is-told: true
specs:
  - id: eligibility
    text: Paid leave is for full-time employees with at least 6 months of service who have not taken it recently.
    rule:
      expect:
        paid_leave_eligible: full_time && months_employed >= 6 && !took_leave_recently
  - id: length
    text: Primary caregivers may take up to 16 weeks and others up to 6. Anything longer needs a director's approval.
    rule:
      expect:
        director_approval: "weeks_requested > (primary_caregiver ? 16 : 6)"
  - id: paperwork
    text: Ask for a doctor's note for a birth, the court order for an adoption, and the agency's letter for a foster placement.
    rule:
      expect:
        document: '{"birth": "doctors_note", "adoption": "court_order", "foster_placement": "agency_letter"}[arrival]'
