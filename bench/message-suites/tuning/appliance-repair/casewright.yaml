version: 1
product: Web chat for a family-run kitchen appliance repair firm. Customers describe what has broken and we book an engineer.
now: 2026-11-09T08:45:00Z
input:
  type: object
  required: [user_message]
  properties:
    user_message: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [appliance, age_years, built_in, burning_smell]
  properties:
    appliance:
      { enum: [washing_machine, dishwasher, fridge_freezer, electric_oven, microwave], x-casewright-is-told: true }
    age_years:
      {
        type: integer,
        minimum: 1,
        maximum: 20,
        description: Roughly how old the appliance is,
        x-casewright-is-told: true,
      }
    built_in:
      {
        type: boolean,
        description: It is fitted into the kitchen units rather than freestanding,
        x-casewright-is-told: true,
      }
    burning_smell: { type: boolean, x-casewright-is-told: true }
specs:
  - id: what-we-take
    text: We don't repair anything over 12 years old, and we only do microwaves if they are built in.
    rule:
      expect:
        will_repair: age_years <= 12 && (appliance != "microwave" || built_in)
  - id: call-out
    text: The call-out is £65, or £85 for a built-in appliance.
    rule:
      expect:
        call_out_fee: "built_in ? 85 : 65"
  - id: safety
    text: If there is a burning smell, tell the customer to switch the appliance off at the wall and leave it off.
    rule:
      expect:
        tell_to_switch_off: burning_smell
