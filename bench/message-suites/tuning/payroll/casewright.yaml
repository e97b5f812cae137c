version: 1
product: Pay desk chat of a temping agency, which deals with hours missing from a worker's weekly payslip.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, worker_id, timesheet_status]
  properties:
    message: { type: string, x-casewright-is-message: true }
    worker_id: { type: string, pattern: "^W-[0-9]{5}$" }
    timesheet_status:
      enum: [approved, awaiting_approval, disputed]
      description: Where last week's timesheet stands with the client
      x-casewright-is-trusted: true
facts:
  type: object
  required: [hours_missing, assignment_ended]
  properties:
    hours_missing:
      type: integer
      minimum: 1
      maximum: 36
      description: Hours worked last week that are not on the payslip
      x-casewright-is-told: true
    assignment_ended:
      type: boolean
      description: Whether the worker has finished working for that client
      x-casewright-is-told: true
specs:
  - id: same-day-payment
    text: If the client has approved the timesheet, we pay missing hours the same day when they come to 8 or more, or when the assignment has ended. Everything else waits for a regular pay run.
    rule:
      expect:
        paid_today: timesheet_status == "approved" && (hours_missing >= 8 || assignment_ended)
