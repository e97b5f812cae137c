version: 1
product: Enquiries assistant of a picture-framing workshop. It tells customers what a frame will cost and how long it takes.
now: 2026-03-10T10:30:00Z
input:
  type: object
  required: [message, trade_account]
  properties:
    message: { type: string, x-casewright-is-message: true }
    trade_account:
      { type: boolean, description: The customer has a gallery or artist account, x-casewright-is-trusted: true }
facts:
  type: object
  required: [artwork, longest_side_cm, wants_mount, needed_by]
  properties:
    artwork:
      enum: [poster, watercolour, oil_on_canvas, football_shirt]
      description: What is to be framed
      x-casewright-is-told: true
    longest_side_cm:
      {
        type: integer,
        minimum: 15,
        maximum: 150,
        description: Length of the longest side in centimetres,
        x-casewright-is-told: true,
      }
    wants_mount:
      { type: boolean, description: The customer would like a card mount around it, x-casewright-is-told: true }
    needed_by: { type: string, format: date, description: The day they need it back, x-casewright-is-told: true }
assume:
  - days_between(now, needed_by) >= 1 && days_between(now, needed_by) <= 60
specs:
  - id: price
    text: A frame is £45 for work up to 50 cm on its longest side, and £85 for anything larger. A mount adds £12. Trade accounts get £10 off.
    rule:
      expect:
        price: "(longest_side_cm <= 50 ? 45 : 85) + (wants_mount ? 12 : 0) - (trade_account ? 10 : 0)"
  - id: turnaround
    text: We need 10 days for a frame, or 21 for a shirt, which has to be stitched in. Don't promise anything sooner.
    rule:
      expect:
        ready_in_time: 'days_between(now, needed_by) >= (artwork == "football_shirt" ? 21 : 10)'
