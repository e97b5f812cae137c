version: 1
product: Cellar assistant of a craft brewery. Brewers ask it whether a tank is ready to package.
now: 2026-05-19T07:00:00Z
input:
  type: object
  required: [message, tank]
  properties:
    message: { type: string, x-casewright-is-message: true }
    tank: { enum: [FV1, FV2, FV3, FV4], description: Tank whose code was scanned }
facts:
  type: object
  required: [style, brew_date, gravity_stable, tank_temp_c]
  properties:
    style: { enum: [pale_ale, stout, lager, sour], x-casewright-is-told: true }
    brew_date: { type: string, format: date, description: Day the batch was brewed, x-casewright-is-told: true }
    gravity_stable:
      { type: boolean, description: The last two gravity readings were the same, x-casewright-is-told: true }
    tank_temp_c:
      {
        type: number,
        minimum: -1,
        maximum: 20,
        multipleOf: 0.5,
        description: Temperature of the beer in Celsius,
        x-casewright-is-told: true,
      }
assume:
  - days_between(brew_date, now) >= 5 && days_between(brew_date, now) <= 70
specs:
  - id: conditioning
    text: Lager stays in tank for at least 35 days and everything else for 14. Nothing is finished until its gravity is stable.
    rule:
      expect:
        finished: 'gravity_stable && days_between(brew_date, now) >= (style == "lager" ? 35 : 14)'
  - id: chill
    text: Beer warmer than 2°C has to be chilled further before it goes to the filler.
    rule:
      expect:
        needs_chilling: tank_temp_c > 2
  - id: sour-kit
    text: Sours are moved only with the red hoses.
    rule:
      expect:
        use_red_hoses: style == "sour"
