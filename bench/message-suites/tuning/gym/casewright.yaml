version: 1
product: Member assistant of a chain of gyms, which puts memberships on hold.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [message, member_id, plan]
  properties:
    message: { type: string, x-casewright-is-message: true }
    member_id: { type: string, pattern: "^GM[0-9]{6}$" }
    plan: { enum: [monthly, annual] }
facts:
  type: object
  required: [freeze_weeks, reason]
  properties:
    freeze_weeks:
      type: integer
      minimum: 1
      maximum: 26
      description: How many weeks the member wants to pause for
      x-casewright-is-told: true
    reason: { enum: [injury, travel, workload], x-casewright-is-told: true }
specs:
  - id: freeze
    text: A membership can be frozen for up to 16 weeks for an injury. For any other reason, only annual plans can be frozen, for up to 6 weeks.
    rule:
      expect:
        freeze_approved: 'reason == "injury" ? freeze_weeks <= 16 : (plan == "annual" && freeze_weeks <= 6)'
