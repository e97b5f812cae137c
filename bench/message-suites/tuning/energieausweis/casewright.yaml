version: 1
product: Chat-Assistent eines Ingenieurbüros, bei dem Eigentümer und Makler Energieausweise für Wohngebäude bestellen.
language: de
now: 2026-04-20T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [baujahr, wohneinheiten, energetisch_saniert, anlass, benoetigt_bis]
  properties:
    baujahr: { type: integer, minimum: 1890, maximum: 2016, x-casewright-is-told: true }
    wohneinheiten:
      { type: integer, minimum: 1, maximum: 24, description: Zahl der Wohnungen im Gebäude, x-casewright-is-told: true }
    energetisch_saniert:
      type: boolean
      description: Dach und Fassade wurden nachträglich gedämmt.
      x-casewright-is-told: true
    anlass: { enum: [verkauf, vermietung, finanzierung], x-casewright-is-told: true }
    benoetigt_bis: { type: string, format: date, x-casewright-is-told: true }
assume:
  - days_between(now, benoetigt_bis) >= 1 && days_between(now, benoetigt_bis) <= 90
let:
  bedarf: anlass == "finanzierung" || (baujahr < 1978 && wohneinheiten < 5 && !energetisch_saniert)
specs:
  - id: ausweisart
    text: Für Finanzierungen und für unsanierte Häuser mit Baujahr vor 1978 und weniger als 5 Wohnungen erstellen wir einen Bedarfsausweis, sonst einen Verbrauchsausweis.
    rule:
      expect:
        ausweisart: 'bedarf ? "bedarfsausweis" : "verbrauchsausweis"'
  - id: preis
    text: Der Bedarfsausweis kostet 349 Euro, der Verbrauchsausweis 89 Euro. Makler zahlen 20 Euro weniger.
    rule:
      expect:
        grundpreis: '(bedarf ? 349 : 89) - (kundenart == "makler" ? 20 : 0)'
  - id: express
    text: Wird der Ausweis in weniger als 10 Tagen gebraucht, fallen 45 Euro Expresszuschlag an.
    rule:
      expect:
        expresszuschlag: "days_between(now, benoetigt_bis) < 10 ? 45 : 0"
