version: 1
product: Booking assistant for a canal marina that lets visitor, winter and long-term moorings to narrowboat owners.
language: en
now: 2026-09-21T10:00:00Z
timezone: Europe/London
input: input.schema.json

facts:
  type: object
  required: [boat_length_ft, liveaboard, bss_expiry, mooring_wanted]
  properties:
    boat_length_ft:
      type: integer
      minimum: 20
      maximum: 72
      x-casewright-is-told: true
    liveaboard:
      type: boolean
      description: The boat is the customer's main home.
      x-casewright-is-told: true
    bss_expiry:
      type: string
      format: date
      description: When the boat's Boat Safety Scheme certificate runs out.
      x-casewright-is-told: true
    mooring_wanted:
      enum: [visitor, winter, long_term]
      x-casewright-is-told: true

assume:
  # Certificates last four years, and nobody turns up with one that lapsed over a year ago.
  - days_between(now, bss_expiry) >= -365 && days_between(now, bss_expiry) <= 1460
  - existing_moorer || arrears_gbp == 0

specs:
  - id: fits-the-berth
    text: The Top Basin takes boats up to 57 ft and the Old Wharf up to 62 ft. The towpath moorings take up to 72 ft.
    rule:
      expect:
        boat_fits: 'boat_length_ft <= {"top_basin": 57, "old_wharf": 62, "towpath": 72}[site]'

  - id: living-aboard
    text: Liveaboards are welcome as visitors or for the winter anywhere, but can only stay long term at the Old Wharf.
    rule:
      when: liveaboard
      expect:
        may_live_aboard: mooring_wanted != "long_term" || site == "old_wharf"

  - id: booking-checks
    text: We only take a booking if the safety certificate has at least 30 days left and the account is not in arrears.
    rule:
      expect:
        passes_checks: days_between(now, bss_expiry) >= 30 && arrears_gbp == 0

  - id: winter-rate
    text: Winter moorings are £4.50 per foot per month. Existing moorers get 10% off.
    rule:
      when: mooring_wanted == "winter"
      expect:
        monthly_fee_gbp: "round(boat_length_ft * 4.5 * (existing_moorer ? 0.9 : 1), 2)"
