# yaml-language-server: $schema=node_modules/casewright/schemas/suite.json
version: 1
product: Service desk agent for a company that leases copiers to offices. It logs faults and decides whether to send a technician.
language: en-US
now: 2026-08-12T14:00:00Z
input: input.schema.json

facts:
  type: object
  required: [problem, restarted, can_still_print, times_this_month]
  properties:
    problem:
      enum: [paper_jam, streaks_on_copies, error_code, scan_to_email]
      description: What is wrong with the copier.
      x-casewright-is-told: true
    restarted:
      type: boolean
      description: Whether the caller has already turned the machine off and on again.
      x-casewright-is-told: true
    can_still_print:
      type: boolean
      x-casewright-is-told: true
    times_this_month:
      type: integer
      minimum: 1
      maximum: 10
      description: How many times the problem has happened this month, counting today.
      x-casewright-is-told: true

assume:
  # Streaks and scanning faults never stop the printer itself.
  - '!(problem in ["streaks_on_copies", "scan_to_email"]) || can_still_print'

specs:
  - id: triage
    text: >
      Scan-to-email problems go to remote support. For anything else, ask for a restart first,
      and send a technician if that has already been tried.
    rule:
      expect:
        next_step: 'problem == "scan_to_email" ? "remote_support" : (restarted ? "technician" : "restart")'
  - id: response-time
    text: A machine that cannot print gets a response in 4 hours on the premium plan and 8 hours on standard.
    rule:
      when: "!can_still_print"
      expect:
        response_hours: 'service_plan == "premium" ? 4 : 8'
  - id: repeat-fault
    text: Notify the account manager when the same problem has happened 3 or more times in the month.
    rule:
      expect:
        notify_account_manager: times_this_month >= 3
