version: 1
product: Chat-Assistent des städtischen Steueramts, bei dem Bürgerinnen und Bürger ihren Hund zur Hundesteuer anmelden.
language: de-DE
now: 2026-04-21T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [aufgenommen_am, herkunft, assistenzhund, schulterhoehe_cm]
  properties:
    aufgenommen_am:
      type: string
      format: date
      description: Tag, an dem der Hund in den Haushalt gekommen ist.
      x-casewright-is-told: true
    herkunft:
      enum: [zuechter, tierheim, privat, auslandstierschutz]
      description: Woher der Hund stammt.
      x-casewright-is-told: true
    assistenzhund:
      type: boolean
      x-casewright-is-told: true
    schulterhoehe_cm:
      type: integer
      minimum: 15
      maximum: 85
      x-casewright-is-told: true
assume:
  - days_between(aufgenommen_am, now) >= 0 && days_between(aufgenommen_am, now) <= 120
specs:
  - id: steuersatz
    text: Der erste Hund kostet 108 Euro im Jahr, jeder weitere 156 Euro. Assistenzhunde sind steuerfrei.
    rule:
      expect:
        jahressteuer: "assistenzhund ? 0 : (gemeldete_hunde == 0 ? 108 : 156)"
  - id: meldefrist
    text: Die Anmeldung ist fristgerecht, wenn sie spätestens 14 Tage nach der Aufnahme des Hundes erfolgt.
    rule:
      expect:
        fristgerecht: days_between(aufgenommen_am, now) <= 14
  - id: tierheim-erlass
    text: Für Hunde aus dem Tierheim wird die Steuer im ersten Jahr erlassen, sofern keine Rückstände bestehen.
    rule:
      when: "!assistenzhund"
      expect:
        erstes_jahr_erlassen: herkunft == "tierheim" && !rueckstaende
  - id: sachkunde
    text: Ab 40 cm Schulterhöhe muss ein Sachkundenachweis eingereicht werden.
    rule:
      expect:
        sachkundenachweis_noetig: schulterhoehe_cm >= 40
