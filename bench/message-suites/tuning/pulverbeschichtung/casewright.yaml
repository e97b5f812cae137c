version: 1
product: Anfrage-Assistent eines Lohnbetriebs für Pulverbeschichtung. Er klärt, ob wir die Teile annehmen, welche Vorbehandlung nötig ist und wie lange es dauert.
language: de
now: 2026-03-10T09:00:00Z
timezone: Europe/Berlin
input: input.schema.json
facts:
  type: object
  required: [werkstoff, laenge_cm, stueckzahl, rostig, aussenbereich]
  properties:
    werkstoff:
      enum: [stahl, verzinkter_stahl, aluminium, kunststoff]
      description: Woraus die Teile bestehen.
      x-casewright-is-told: true
    laenge_cm:
      type: integer
      minimum: 5
      maximum: 700
      description: Länge des größten Teils in Zentimetern.
      x-casewright-is-told: true
    stueckzahl:
      type: integer
      minimum: 1
      maximum: 300
      description: Anzahl der Teile.
      x-casewright-is-told: true
    rostig:
      type: boolean
      description: Die Teile haben Rost angesetzt.
      x-casewright-is-told: true
    aussenbereich:
      type: boolean
      description: Die Teile werden später im Freien eingesetzt.
      x-casewright-is-told: true
assume:
  - '!rostig || werkstoff in ["stahl", "verzinkter_stahl"]'
  - kundenart == "gewerbe" || stueckzahl <= 30
let:
  machbar: werkstoff != "kunststoff" && laenge_cm <= 550
specs:
  - id: annahme
    text: Wir beschichten nur Metall, und kein Teil darf länger als 550 cm sein, sonst passt es nicht in den Ofen.
    rule:
      expect:
        angenommen: machbar
  - id: vorbehandlung
    text: Rostige Teile werden sandgestrahlt. Verzinkter Stahl ohne Rost wird gesweept, alles andere nur entfettet.
    rule:
      when: machbar
      expect:
        vorbehandlung: 'rostig ? "sandstrahlen" : werkstoff == "verzinkter_stahl" ? "sweepen" : "entfetten"'
  - id: grundierung
    text: Unverzinkter Stahl für den Außenbereich bekommt eine Zinkgrundierung, andere Teile nicht.
    rule:
      when: machbar
      expect:
        zinkgrundierung: werkstoff == "stahl" && aussenbereich
  - id: lieferzeit
    text: Die Lieferzeit beträgt 5 Werktage, bei mehr als 50 Teilen 10. Für eine Sonderfarbe kommen 4 Werktage hinzu.
    rule:
      when: machbar
      expect:
        lieferzeit_werktage: '(stueckzahl > 50 ? 10 : 5) + (farbton == "Sonderfarbe" ? 4 : 0)'
