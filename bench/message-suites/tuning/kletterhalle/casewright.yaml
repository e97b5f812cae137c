# Gruppenanfragen über den Chat auf der Website
product: Chat-Assistent der Kletterhalle Felsenfest in Kassel. Er nimmt Gruppenanfragen an und nennt Preise und Bedingungen.
language: de
now: 2026-10-05T08:00:00Z
timezone: Europe/Berlin
input: input.schema.json

facts:
  type: object
  required: [bereich, personen, kann_sichern, kinder_dabei, wunschtermin]
  properties:
    bereich: { enum: [Bouldern, Toprope, Vorstieg], x-casewright-is-told: true }
    personen: { type: integer, minimum: 2, maximum: 30, x-casewright-is-told: true }
    kann_sichern:
      type: boolean
      description: Mindestens eine Person in der Gruppe hat einen Kletterschein und kann sichern.
      x-casewright-is-told: true
    kinder_dabei:
      type: boolean
      description: Zur Gruppe gehören Kinder unter 14 Jahren.
      x-casewright-is-told: true
    wunschtermin: { type: string, format: date, x-casewright-is-told: true }

assume:
  - days_between(now, wunschtermin) >= 0
  - days_between(now, wunschtermin) <= 90

let:
  mit_trainer: kinder_dabei || (bereich != "Bouldern" && !kann_sichern)

specs:
  - id: trainerpflicht
    text: Ein Trainer ist Pflicht, wenn Kinder dabei sind oder wenn am Seil geklettert wird und niemand sichern kann.
    rule:
      expect:
        trainer_noetig: mit_trainer
  - id: vorlauf
    text: Termine mit Trainer müssen mindestens 7 Tage vorher angefragt werden.
    rule:
      when: mit_trainer
      expect:
        termin_moeglich: days_between(now, wunschtermin) >= 7
  - id: eintritt
    text: Der Eintritt kostet pro Person 12 € fürs Bouldern und sonst 16 €. Ab 10 Personen gibt es 20 % Rabatt.
    rule:
      let:
        summe: 'personen * (bereich == "Bouldern" ? 12 : 16)'
      expect:
        eintritt_gesamt: "personen >= 10 ? summe * 0.8 : summe"
  - id: leihschuhe
    text: Mitglieder bekommen die Leihschuhe für ihre Gruppe kostenlos.
    rule:
      expect:
        leihschuhe_gratis: mitglied
