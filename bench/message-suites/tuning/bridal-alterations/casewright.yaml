version: 1
product: Enquiries assistant of a bridal alterations studio. It gives brides an estimate and tells them whether we can take the dress on.
now: 2026-03-10T10:00:00Z
input:
  type: object
  required: [message, channel]
  properties:
    message: { type: string, x-casewright-is-message: true }
    channel: { enum: [website, instagram, whatsapp], x-casewright-is-session-wide: true }
facts:
  type: object
  required: [wedding_date, alteration, skirt_layers, beaded]
  properties:
    wedding_date: { type: string, format: date, x-casewright-is-told: true }
    alteration:
      enum: [hem, take_in_bodice, add_sleeves, bustle]
      description: The work the dress needs
      x-casewright-is-told: true
    skirt_layers:
      { type: integer, minimum: 1, maximum: 8, description: Number of layers in the skirt, x-casewright-is-told: true }
    beaded: { type: boolean, description: The dress has beading or sequins, x-casewright-is-told: true }
assume:
  - days_between(now, wedding_date) >= 1 && days_between(now, wedding_date) <= 300
specs:
  - id: lead-time
    text: We need at least 21 days before the wedding, or 42 days to add sleeves. Turn down anything sooner.
    rule:
      expect:
        can_take_on: 'days_between(now, wedding_date) >= (alteration == "add_sleeves" ? 42 : 21)'
  - id: estimate
    text: Hemming is £35 a layer, taking in the bodice £120, sleeves £180 and a bustle £45. Add £60 for a beaded dress.
    rule:
      let:
        base: 'alteration == "hem" ? 35 * skirt_layers : alteration == "take_in_bodice" ? 120 : alteration == "add_sleeves" ? 180 : 45'
      expect:
        estimate: "base + (beaded ? 60 : 0)"
