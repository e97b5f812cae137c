version: 1
product: >-
  Kundenassistent eines Winterdienstes in Augsburg. Er nimmt Aufträge zum Schneeräumen und Streuen an,
  nennt Preise und bearbeitet Reklamationen.
language: de
now: 2027-01-18T07:30:00Z
timezone: Europe/Berlin
input: input.schema.json

facts:
  type: object
  required: [anliegen, schneehoehe_cm, flaeche_qm, zufahrt_zugeparkt]
  properties:
    anliegen:
      enum: [raeumung_bestellen, reklamation, preisauskunft]
      x-casewright-is-told: true
    schneehoehe_cm:
      type: integer
      minimum: 0
      maximum: 60
      x-casewright-is-told: true
    flaeche_qm:
      type: integer
      minimum: 10
      maximum: 800
      description: Größe der zu räumenden Fläche in Quadratmetern
      x-casewright-is-told: true
    zufahrt_zugeparkt:
      type: boolean
      x-casewright-is-told: true
    einsatz_versaeumt_am:
      type: string
      format: date
      description: Tag, an dem laut Kunde nicht geräumt wurde (nur bei Reklamationen)
      x-casewright-is-told: true

assume:
  - has(facts.einsatz_versaeumt_am) == (anliegen == "reklamation")
  - "!has(facts.einsatz_versaeumt_am) || (days_between(einsatz_versaeumt_am, now) >= 0 && days_between(einsatz_versaeumt_am, now) <= 45)"
  - anliegen != "reklamation" || vertrag != "keiner"

specs:
  - id: einsatz-am-selben-tag
    text: >-
      Ab 3 cm Schnee kommen wir zu Vertragskunden noch am selben Tag. Zu Kunden ohne Vertrag
      kommen wir dann nur, wenn auf der Tour noch Platz ist.
    rule:
      when: anliegen == "raeumung_bestellen"
      expect:
        einsatz_heute: schneehoehe_cm >= 3 && (vertrag != "keiner" || tour_hat_kapazitaet)

  - id: preis-einzeleinsatz
    text: >-
      Ohne Saisonpauschale kostet ein Einsatz 0,80 € pro Quadratmeter, mindestens aber 39 €.
      Bei mehr als 20 cm Schnee kommen 25 € dazu.
    rule:
      when: anliegen != "reklamation" && vertrag != "saisonpauschale"
      expect:
        preis_eur: "max(39, flaeche_qm * 0.8) + (schneehoehe_cm > 20 ? 25 : 0)"

  - id: gutschrift
    text: >-
      Für einen versäumten Einsatz gibt es eine Gutschrift, wenn er innerhalb von 7 Tagen gemeldet wird
      und die Zufahrt nicht zugeparkt war.
    rule:
      when: anliegen == "reklamation"
      expect:
        gutschrift: days_between(einsatz_versaeumt_am, now) <= 7 && !zufahrt_zugeparkt
