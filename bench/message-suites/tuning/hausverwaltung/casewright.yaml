version: 1
product: Mieter-Chat einer Hausverwaltung, der bei Heizungsstörungen entscheidet, ob der Notdienst kommt.
language: de
now: 2026-06-15T12:00:00Z
facts:
  type: object
  required: [raumtemperatur, wasser_tritt_aus, kleinkind_im_haushalt]
  properties:
    raumtemperatur:
      type: integer
      minimum: 8
      maximum: 22
      description: In der Wohnung gemessene Temperatur in Grad Celsius
      x-casewright-is-told: true
    wasser_tritt_aus:
      type: boolean
      description: Aus einem Heizkörper oder Heizungsrohr läuft Wasser
      x-casewright-is-told: true
    kleinkind_im_haushalt: { type: boolean, x-casewright-is-told: true }
specs:
  - id: heizungsnotdienst
    text: Der Notdienst kommt, wenn Wasser aus der Heizung austritt oder die Wohnung kälter als 15 Grad ist. Lebt ein Kleinkind im Haushalt, kommt er schon bei unter 18 Grad.
    rule:
      expect:
        notdienst_beauftragt: "wasser_tritt_aus || raumtemperatur < (kleinkind_im_haushalt ? 18 : 15)"
