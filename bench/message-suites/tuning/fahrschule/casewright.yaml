version: 1
product: Chat einer Fahrschule, der Fahrschüler zur praktischen Prüfung anmeldet.
language: de
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [nachricht, schuelernummer, sonderfahrten, offener_betrag_eur]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    schuelernummer: { type: string, pattern: "^FS-[0-9]{4}$" }
    sonderfahrten:
      type: integer
      minimum: 6
      maximum: 14
      description: Absolvierte Sonderfahrten laut Ausbildungsnachweis
      x-casewright-is-trusted: true
    offener_betrag_eur:
      type: integer
      minimum: 0
      maximum: 600
      description: Noch nicht bezahlte Rechnungen, in Euro
      x-casewright-is-trusted: true
facts:
  type: object
  required: [theorie_bestanden_am]
  properties:
    theorie_bestanden_am:
      type: string
      format: date
      description: Tag, an dem die Theorieprüfung bestanden wurde
      x-casewright-is-told: true
assume:
  - days_between(theorie_bestanden_am, now) >= 7
  - days_between(theorie_bestanden_am, now) <= 480
specs:
  - id: anmeldung
    text: Wir melden zur praktischen Prüfung an, wenn mindestens 12 Sonderfahrten absolviert sind, höchstens 200 Euro offen sind und die bestandene Theorieprüfung weniger als 11 Monate zurückliegt. Alle anderen Anfragen übernimmt das Büro.
    rule:
      expect:
        angemeldet: sonderfahrten >= 12 && offener_betrag_eur <= 200 && months_between(theorie_bestanden_am, now) < 11
