version: 1
product: >-
  Assistant en ligne d'un cabinet de géomètres-experts à Angers. Il renseigne les propriétaires qui veulent
  faire borner leur terrain : procédure, estimation des honoraires et délais.
language: fr
now: 2026-10-06T08:30:00Z
timezone: Europe/Paris
input: input.schema.json
facts:
  type: object
  required: [surface_m2, nombre_riverains, position_voisins, terrain_en_friche]
  properties:
    surface_m2:
      type: integer
      minimum: 100
      maximum: 20000
      description: Surface du terrain en mètres carrés.
      x-casewright-is-told: true
    nombre_riverains:
      type: integer
      minimum: 1
      maximum: 8
      description: Nombre de propriétaires voisins concernés.
      x-casewright-is-told: true
    position_voisins:
      enum: [d_accord, pas_encore_prevenus, refus]
      description: Ce que les voisins pensent du bornage.
      x-casewright-is-told: true
    terrain_en_friche:
      type: boolean
      description: Les limites sont envahies par la végétation.
      x-casewright-is-told: true
    date_signature:
      type: string
      format: date
      description: Date de signature chez le notaire, si une vente est prévue.
      x-casewright-is-told: true
assume:
  - "!has(facts.date_signature) || (days_between(now, date_signature) >= 5 && days_between(now, date_signature) <= 240)"
specs:
  - id: procedure
    text: En cas de refus d'un voisin, on oriente vers le conciliateur de justice. Sinon, on propose un bornage amiable.
    rule:
      expect:
        orientation: 'position_voisins == "refus" ? "conciliateur" : "bornage_amiable"'
  - id: honoraires
    text: Le bornage amiable coûte 950 € jusqu'à 1500 m² et 1400 € au-delà, plus 80 € par riverain et 200 € si le terrain est en friche.
    rule:
      when: position_voisins != "refus"
      expect:
        estimation_eur: "(surface_m2 <= 1500 ? 950 : 1400) + 80 * nombre_riverains + (terrain_en_friche ? 200 : 0)"
  - id: urgence
    text: Le dossier est prioritaire si la signature a lieu dans moins de 45 jours.
    rule:
      expect:
        prioritaire: has(facts.date_signature) && days_between(now, date_signature) < 45
  - id: deplacement
    text: Le déplacement est facturé hors du Maine-et-Loire, sauf aux clients du cabinet.
    rule:
      expect:
        deplacement_facture: departement != "49" && !deja_client
