version: 1
product: In-app support for a public EV charging network. Drivers get in touch when a charging session has gone wrong.
now: 2026-09-03T17:40:00Z
input:
  type: object
  required: [text, plan]
  properties:
    text: { type: string, x-casewright-is-message: true }
    plan: { enum: [pay_as_you_go, member], x-casewright-is-trusted: true }
facts:
  type: object
  required: [problem, kwh_delivered, still_at_charger]
  properties:
    problem: { enum: [would_not_start, stopped_early, cable_stuck, slow_charging], x-casewright-is-told: true }
    kwh_delivered:
      type: number
      minimum: 0
      maximum: 60
      multipleOf: 0.1
      description: Energy the session delivered, as shown on the charger's screen
      x-casewright-is-told: true
    still_at_charger: { type: boolean, x-casewright-is-told: true }
assume:
  - problem != "would_not_start" || kwh_delivered == 0
  - problem == "would_not_start" || kwh_delivered > 0
specs:
  - id: live-handover
    text: A driver who is still at the charger with a stuck cable goes straight to a human operator.
    rule:
      expect:
        hand_over: still_at_charger && problem == "cable_stuck"
  - id: void-session
    text: Sessions that delivered less than 2 kWh are not billed.
    rule:
      expect:
        void_session: kwh_delivered < 2
  - id: goodwill
    text: Members get a $5 credit when a charger would not start or stopped early.
    rule:
      expect:
        credit_usd: 'plan == "member" && problem in ["would_not_start", "stopped_early"] ? 5 : 0'
