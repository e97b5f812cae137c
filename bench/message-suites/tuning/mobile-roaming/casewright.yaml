version: 1
product: Chat assistant of a UK mobile network. It helps customers set up roaming before they go abroad.
language: en-GB
now: 2026-07-06T10:00:00Z
input: input.schema.json
facts:
  type: object
  required: [destination, departure_date, days_abroad, needs_hotspot]
  properties:
    destination:
      enum: [france, spain, turkey, usa, thailand]
      x-casewright-is-told: true
    departure_date:
      type: string
      format: date
      x-casewright-is-told: true
    days_abroad:
      type: integer
      minimum: 1
      maximum: 90
      description: Length of the trip, counting the days of travel.
      x-casewright-is-told: true
    needs_hotspot:
      type: boolean
      description: Whether they want to share the phone's data with a laptop or tablet.
      x-casewright-is-told: true
assume:
  - days_between(now, departure_date) >= 0 && days_between(now, departure_date) <= 120
specs:
  - id: daily-charge
    text: Roaming in France and Spain costs £2 a day on Essential and is included on other plans. Everywhere else it costs £6 a day.
    rule:
      expect:
        daily_charge: 'destination in ["france", "spain"] ? (plan == "essential" ? 2 : 0) : 6'
  - id: activation
    text: Roaming can be switched on up to 30 days before departure, provided the account is not in arrears.
    rule:
      expect:
        can_activate_now: days_between(now, departure_date) <= 30 && !account_in_arrears
  - id: fair-use
    text: Give the fair use warning for any trip of more than 60 days.
    rule:
      expect:
        fair_use_warning: days_abroad > 60
  - id: tethering
    text: Customers who want to use a hotspot abroad need the tethering add-on, unless they are on Unlimited.
    rule:
      when: needs_hotspot
      expect:
        add_on_needed: plan != "unlimited"
