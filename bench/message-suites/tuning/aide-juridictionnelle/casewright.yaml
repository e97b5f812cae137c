version: 1
product: Assistant d'un point d'accès au droit. Il indique aux usagers s'ils peuvent prétendre à l'aide juridictionnelle et comment déposer leur dossier.
language: fr
now: 2026-04-14T09:00:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [revenu_annuel, personnes_a_charge, protection_juridique, nature_affaire, date_audience]
  properties:
    revenu_annuel:
      type: integer
      minimum: 0
      maximum: 45000
      description: Revenu fiscal de référence du foyer, en euros.
      x-casewright-is-told: true
    personnes_a_charge: { type: integer, minimum: 0, maximum: 5, x-casewright-is-told: true }
    protection_juridique:
      type: boolean
      description: Une assurance de l'usager prend déjà en charge les frais du procès.
      x-casewright-is-told: true
    nature_affaire:
      enum: [divorce, prud_hommes, expulsion, litige_consommation]
      x-casewright-is-told: true
    date_audience: { type: string, format: date, x-casewright-is-told: true }
assume:
  - days_between(now, date_audience) >= 1 && days_between(now, date_audience) <= 180
let:
  majoration: personnes_a_charge * 2300
specs:
  - id: niveau-aide
    text: L'aide est totale jusqu'à 12900 € de revenu et partielle jusqu'à 19300 €. Ces plafonds augmentent de 2300 € par personne à charge. Aucune aide si une assurance couvre les frais.
    rule:
      expect:
        aide: 'protection_juridique || revenu_annuel > 19300 + majoration ? "aucune" : (revenu_annuel <= 12900 + majoration ? "totale" : "partielle")'
  - id: urgence
    text: La demande est traitée en urgence pour une expulsion, ou si l'audience a lieu dans 15 jours ou moins.
    rule:
      expect:
        urgent: nature_affaire == "expulsion" || days_between(now, date_audience) <= 15
  - id: depot
    text: Le dossier se dépose en ligne si l'usager est identifié par FranceConnect, sinon au guichet.
    rule:
      when: "!protection_juridique"
      expect:
        depot: 'france_connect ? "en_ligne" : "guichet"'
