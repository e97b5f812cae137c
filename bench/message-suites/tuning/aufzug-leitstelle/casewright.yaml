version: 1
product: Interner Assistent der Leitstelle eines Aufzugsdienstes. Disponenten schildern eine Störung und erfahren, wie dringend der Einsatz ist und ob er berechnet wird.
language: de-DE
now: 2026-01-27T06:30:00Z
input:
  type: object
  required: [anfrage, anlagennummer, vertrag]
  properties:
    anfrage: { type: string, x-casewright-is-message: true }
    anlagennummer: { type: string, pattern: "^AZ-[0-9]{5}$" }
    vertrag: { enum: [Grundwartung, Vollwartung], x-casewright-is-trusted: true }
facts:
  type: object
  required: [personen_eingeschlossen, gebaeude, etagen, vandalismus]
  properties:
    personen_eingeschlossen: { type: boolean, description: In der Kabine sitzt jemand fest, x-casewright-is-told: true }
    gebaeude: { enum: [Wohnhaus, Bürogebäude, Pflegeheim, Kaufhaus], x-casewright-is-told: true }
    etagen: { type: integer, minimum: 2, maximum: 18, description: Zahl der Stockwerke, x-casewright-is-told: true }
    vandalismus: { type: boolean, description: Der Schaden wurde mutwillig verursacht, x-casewright-is-told: true }
specs:
  - id: dringlichkeit
    text: Sind Personen eingeschlossen, fährt sofort ein Monteur. In Pflegeheimen und in Gebäuden mit mehr als 6 Etagen kommt er noch am selben Tag, sonst am nächsten Werktag.
    rule:
      expect:
        einsatz: 'personen_eingeschlossen ? "sofort" : gebaeude == "Pflegeheim" || etagen > 6 ? "heute" : "naechster_werktag"'
  - id: abrechnung
    text: Bei Vollwartung ist der Einsatz im Vertrag enthalten, außer bei Vandalismus. Bei Grundwartung wird er immer berechnet.
    rule:
      expect:
        kostenpflichtig: vertrag == "Grundwartung" || vandalismus
