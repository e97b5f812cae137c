version: 1
product: Anmeldeassistent einer Hebammenpraxis für Wochenbettbetreuung und Geburtsvorbereitung.
language: de
now: 2026-03-09T10:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [errechneter_termin, versicherung, mehrlinge, bisherige_geburten, partner_nimmt_teil]
  properties:
    errechneter_termin:
      type: string
      format: date
      description: Voraussichtlicher Entbindungstermin laut Mutterpass.
      x-casewright-is-told: true
    versicherung: { enum: [gesetzlich, privat, keine], x-casewright-is-told: true }
    mehrlinge: { type: boolean, x-casewright-is-told: true }
    bisherige_geburten: { type: integer, minimum: 0, maximum: 5, x-casewright-is-told: true }
    partner_nimmt_teil:
      type: boolean
      description: Der Partner oder die Partnerin kommt mit zum Kurs.
      x-casewright-is-told: true
assume:
  - days_between(now, errechneter_termin) >= 7 && days_between(now, errechneter_termin) <= 240
  - "!bestandskundin || bisherige_geburten >= 1"
specs:
  - id: wochenbett-zusage
    text: Wochenbettbetreuung sagen wir im Einzugsgebiet zu, wenn bis zum Termin noch mindestens 84 Tage bleiben. Für Bestandskundinnen gilt die Frist nicht.
    rule:
      expect:
        betreuung_moeglich: im_einzugsgebiet && (bestandskundin || days_between(now, errechneter_termin) >= 84)
  - id: kursempfehlung
    text: Bei Mehrlingen empfehlen wir die Einzelvorbereitung, sonst beim ersten Kind den Grundkurs und danach den Auffrischungskurs.
    rule:
      expect:
        kurs: 'mehrlinge ? "einzelvorbereitung" : (bisherige_geburten == 0 ? "grundkurs" : "auffrischung")'
  - id: kursgebuehr
    text: Gesetzlich Versicherte zahlen für den Kurs nichts, alle anderen 160 Euro. Die Partnergebühr von 95 Euro kommt in jedem Fall hinzu, wenn jemand mitkommt.
    rule:
      expect:
        eigenanteil: '(versicherung == "gesetzlich" ? 0 : 160) + (partner_nimmt_teil ? 95 : 0)'
