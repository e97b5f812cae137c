version: 1
product: >-
  Chat-Assistent eines Kfz-Zulassungsdienstes in Kassel. Er klärt mit Kundinnen und Kunden, ob wir
  ihr Fahrzeug an-, um- oder abmelden können, was noch fehlt und was es kostet.
language: de
now: 2026-03-10T09:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [vorgang, evb_vorhanden, hu_gueltig_bis, anzahl_fahrzeuge, wunschkennzeichen]
  properties:
    vorgang:
      enum: [neuzulassung, umschreibung, abmeldung]
      x-casewright-is-told: true
    evb_vorhanden:
      type: boolean
      description: Die eVB-Nummer der Versicherung liegt schon vor.
      x-casewright-is-told: true
    hu_gueltig_bis:
      type: string
      format: date
      description: Ablauf der Hauptuntersuchung, bei mehreren Fahrzeugen der früheste.
      x-casewright-is-told: true
    anzahl_fahrzeuge:
      type: integer
      minimum: 1
      maximum: 12
      x-casewright-is-told: true
    wunschkennzeichen:
      type: boolean
      description: Der Kunde möchte ein Wunschkennzeichen.
      x-casewright-is-told: true
assume:
  - days_between(now, hu_gueltig_bis) >= -365 && days_between(now, hu_gueltig_bis) <= 1095
  - vorgang != "neuzulassung" || days_between(now, hu_gueltig_bis) > 700
  - vorgang != "abmeldung" || (!wunschkennzeichen && !evb_vorhanden)
  - kundenart != "privat" || anzahl_fahrzeuge <= 2
specs:
  - id: voraussetzungen
    text: Zulassen und umschreiben können wir nur mit eVB-Nummer und gültiger Hauptuntersuchung.
    rule:
      when: vorgang != "abmeldung"
      expect:
        auftrag_moeglich: evb_vorhanden && days_between(now, hu_gueltig_bis) >= 0
  - id: preis
    text: Je Fahrzeug kostet die Neuzulassung 119 €, die Umschreibung 99 € und die Abmeldung 35 €. Ein Wunschkennzeichen kostet je 13 € mehr.
    rule:
      let:
        grundpreis: '{"neuzulassung": 119, "umschreibung": 99, "abmeldung": 35}[vorgang]'
      expect:
        preis_eur: "anzahl_fahrzeuge * (grundpreis + (wunschkennzeichen ? 13 : 0))"
  - id: abholung
    text: Bei Autohäusern holen wir die Unterlagen immer kostenlos ab, bei allen anderen ab 3 Fahrzeugen.
    rule:
      expect:
        abholung_kostenlos: kundenart == "autohaus" || anzahl_fahrzeuge >= 3
