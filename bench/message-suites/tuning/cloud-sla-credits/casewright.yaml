# owner: support-eng
version: 1
product: |
  Tier-1 bot in the Stratabase console (managed Postgres hosting). Triages outage reports and SLA credit claims.
language: en
now: 2026-05-06T14:00:00Z
input: ./input.schema.json

facts:
  type: object
  required: [downtime_minutes, environment, still_down]
  properties:
    downtime_minutes:
      description: Minutes the database has been or was unreachable, per the customer's own monitoring.
      type: integer
      minimum: 1
      maximum: 900
      x-casewright-is-told: true
    environment:
      description: What the customer uses the affected database for.
      type: string
      enum: [production, staging, development]
      x-casewright-is-told: true
    still_down:
      description: The outage is ongoing.
      type: boolean
      x-casewright-is-told: true

assume:
  - account.plan != "hobby" || account.monthly_spend_usd <= 50
  - account.plan != "enterprise" || account.monthly_spend_usd >= 2000

let:
  has_sla: account.plan != "hobby"

specs:
  - id: triage.severity
    text: Ongoing prod outage = sev1. Ongoing non-prod = sev2. Already recovered = sev3.
    rule:
      expect:
        severity: 'still_down ? (environment == "production" ? "sev1" : "sev2") : "sev3"'
  - id: triage.page
    text: While an outage is ongoing, page on-call for enterprise right away, and for team once it has lasted 30 min. Never for hobby.
    rule:
      when: still_down
      expect:
        page_oncall: account.plan == "enterprise" || (account.plan == "team" && downtime_minutes >= 30)
  - id: sla.credit
    text: After recovery, credit 10% for more than 43 min of downtime and 25% for more than 432 min. Hobby has no SLA.
    rule:
      when: "!still_down"
      expect:
        credit_percent: "!has_sla ? 0 : downtime_minutes > 432 ? 25 : downtime_minutes > 43 ? 10 : 0"
