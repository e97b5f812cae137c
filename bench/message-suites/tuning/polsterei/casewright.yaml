version: 1
product: Kundenassistent einer Polsterei. Er nennt einen Richtpreis für das Neubeziehen von Sitzmöbeln und klärt die Abholung.
language: de-AT
now: 2026-02-03T09:30:00Z
input:
  type: object
  required: [nachricht]
  properties:
    nachricht: { type: string, x-casewright-is-message: true }
    kundennummer: { type: string, pattern: "^K[0-9]{5}$" }
facts:
  type: object
  required: [moebel, bezug, durchgesessen, entfernung_km, holzwurm]
  properties:
    moebel:
      {
        enum: [Esszimmerstuhl, Ohrensessel, Eckbank, Sofa],
        description: Was neu bezogen werden soll,
        x-casewright-is-told: true,
      }
    bezug: { enum: [Stoff, Leder], description: Gewünschtes Material, x-casewright-is-told: true }
    durchgesessen: { type: boolean, description: Die Polsterung ist durchgesessen, x-casewright-is-told: true }
    entfernung_km:
      {
        type: integer,
        minimum: 1,
        maximum: 90,
        description: Entfernung zur Werkstatt in Kilometern,
        x-casewright-is-told: true,
      }
    holzwurm: { type: boolean, description: Im Gestell ist der Holzwurm, x-casewright-is-told: true }
specs:
  - id: annahme
    text: Möbel mit Holzwurm nehmen wir nicht in die Werkstatt.
    rule:
      expect:
        auftrag_moeglich: "!holzwurm"
  - id: richtpreis
    text: Mit Stoff kostet ein Esszimmerstuhl 90 €, eine Eckbank 480 €, ein Ohrensessel 650 € und ein Sofa 1200 €. Leder kostet das Doppelte. Ist die Polsterung durchgesessen, kommen 20 % dazu.
    rule:
      when: "!holzwurm"
      let:
        grundpreis: '{"Esszimmerstuhl": 90, "Eckbank": 480, "Ohrensessel": 650, "Sofa": 1200}[moebel]'
      expect:
        richtpreis: 'grundpreis * (bezug == "Leder" ? 2 : 1) * (durchgesessen ? 1.2 : 1)'
  - id: abholung
    text: Im Umkreis von 25 km holen wir gratis ab. Einzelne Stühle bringt die Kundschaft selbst vorbei.
    rule:
      when: "!holzwurm"
      expect:
        gratis_abholung: entfernung_km <= 25 && moebel != "Esszimmerstuhl"
