version: 1
product: Sekretariatsassistent einer städtischen Musikschule. Er beantwortet Anfragen von Eltern zur Anmeldung für Streich- und Blasunterricht.
language: de-DE
now: 2026-06-02T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [instrument, geburtsdatum_kind, eigenes_instrument, unterrichtsminuten, sozialpass]
  properties:
    instrument: { enum: [geige, cello, blockfloete, trompete], x-casewright-is-told: true }
    geburtsdatum_kind: { type: string, format: date, x-casewright-is-told: true }
    eigenes_instrument: { type: boolean, x-casewright-is-told: true }
    unterrichtsminuten:
      enum: [30, 45, 60]
      description: Gewünschte Länge der wöchentlichen Stunde.
      x-casewright-is-told: true
    sozialpass:
      type: boolean
      description: Die Familie hat einen gültigen Sozialpass der Stadt.
      x-casewright-is-told: true
assume:
  - years_between(geburtsdatum_kind, now) >= 3 && years_between(geburtsdatum_kind, now) <= 17
specs:
  - id: mindestalter
    text: Trompete unterrichten wir ab 8 Jahren, alle anderen Instrumente ab 5 Jahren.
    rule:
      expect:
        anmeldung_moeglich: 'years_between(geburtsdatum_kind, now) >= (instrument == "trompete" ? 8 : 5)'
  - id: monatsgebuehr
    text: Die Monatsgebühr beträgt 2 Euro je Minute der Wochenstunde. Mit Sozialpass gibt es 50 % Ermäßigung, sonst 20 %, wenn schon ein Geschwisterkind angemeldet ist.
    rule:
      expect:
        monatsgebuehr: "unterrichtsminuten * 2 * (sozialpass ? 0.5 : (angemeldete_geschwister > 0 ? 0.8 : 1))"
  - id: leihinstrument
    text: Wer kein eigenes Instrument hat, bekommt ein Leihinstrument angeboten. Blockflöten verleihen wir nicht.
    rule:
      expect:
        leihinstrument_anbieten: '!eigenes_instrument && instrument != "blockfloete"'
